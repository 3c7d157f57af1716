import type { Prediction } from '../../contract/prediction.js';
import { type Figures, figuresOf, timeEach } from '../measure/figures.js';
import type { Installation } from '../measure/installation.js';
import type { Exchange, Wording } from '../measure/wording.js';
import type { Size } from './suite.js';

/** The whole history is new to the server, which is the worst case: a replay shares it between calls. */
function predictionOf(wording: Wording, historyTurns: number): Prediction {
  const exchanges: Exchange[] = [];
  while (exchanges.length * 2 <= historyTurns) exchanges.push(...wording.visit());
  const turns = exchanges.flatMap(({ says, reply }): Prediction['history'] => [
    { role: 'user', text: says },
    { role: 'system', text: reply },
  ]);
  return { history: turns.slice(0, historyTurns), text: turns[historyTurns]?.text ?? '' };
}

async function timeCalls({ api }: Installation, name: string, count: number, next: () => object): Promise<Figures> {
  const path = name.replace(/,.*/, '');
  await api.post(path, { body: next() });
  return figuresOf(name, await timeEach(Array.from({ length: count }, next), (body) => api.post(path, { body })));
}

export async function* predict(installation: Installation, size: Size): AsyncGenerator<Figures> {
  for (const [turns, count] of [
    [2, 100],
    [40, 30],
  ] as const) {
    const next = (): Prediction => predictionOf(installation.wording, turns);
    yield await timeCalls(installation, `/v1/predict, ${turns} turns of history`, size(count), next);
  }
}

export async function* rank(installation: Installation, size: Size): AsyncGenerator<Figures> {
  const { wording } = installation;
  for (const candidates of [2, 50]) {
    const next = (): object => ({ context: wording.questions(1).flat(), candidates: wording.replies(candidates) });
    yield await timeCalls(installation, `/v1/rank, ${candidates} candidates`, size(60), next);
  }
}
