import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { packagePath } from '../../config/paths.js';
import { loadTasks } from '../../config/tasks.js';
import { startInference } from '../../inference/pool.js';
import { scratchFolder } from '../load/run.js';
import { type Converse, CROWD, overHttp, serve } from '../measure/customers.js';
import { figuresOf, residentMb, rounded } from '../measure/figures.js';
import { withInstallation } from '../measure/installation.js';
import { Wording } from '../measure/wording.js';
import type { Size } from '../suites/suite.js';
import { type Accuracy, score } from './accuracy.js';
import { installRasa } from './environment.js';
import { readWithRasa } from './read-with-rasa.js';
import { readWithSportello } from './read-with-sportello.js';
import { overRestChannel, withRasa } from './server.js';
import { type Training, trainRasa } from './train.js';
import { exportSides } from './written-turns.js';

interface Speed {
  p50Ms: number;
  p95Ms: number;
  turnsPerSecond: number;
  memoryMb: number;
  /** The share of the conversations that finished their task. */
  completed: number;
}

export interface Comparison {
  systems: Record<'sportello' | 'rasa', Speed & Accuracy>;
  /** Each is Rasa's cost over ours. */
  ratios: Record<'speedup' | 'p95Ratio' | 'memoryRatio' | 'errorRatio' | `${'intent' | 'slot'}ErrorRatio`, number>;
  setUp: Training & { heldOutTurns: number };
}

async function speedOf(converse: Converse, server: { pid?: number }, size: Size): Promise<Speed> {
  const wording = new Wording();
  await serve(converse, wording.visits(size(48)), CROWD);
  const { p50Ms, p95Ms } = figuresOf('alone', await serve(converse, wording.visits(size(60))));
  const crowd = await serve(converse, wording.visits(size(128)), CROWD);
  const turnsPerSecond = figuresOf('crowd', crowd).perSecond;
  return { p50Ms, p95Ms, turnsPerSecond, memoryMb: residentMb(server), completed: rounded(crowd.completed) };
}

function ratiosOf({ sportello, rasa }: Comparison['systems']): Comparison['ratios'] {
  const errorRatioOf = (figure: keyof Accuracy): number => rounded((1 - rasa[figure]) / (1 - sportello[figure]));
  const [intentErrorRatio, slotErrorRatio] = [errorRatioOf('intentAccuracy'), errorRatioOf('slotF1')];
  return {
    speedup: rounded(sportello.turnsPerSecond / rasa.turnsPerSecond),
    p95Ratio: rounded(rasa.p95Ms / sportello.p95Ms),
    memoryRatio: rounded(rasa.memoryMb / sportello.memoryMb),
    errorRatio: Math.min(intentErrorRatio, slotErrorRatio),
    intentErrorRatio,
    slotErrorRatio,
  };
}

/** Measures Rasa, stops it, and measures Sportello in the same way. */
export async function compareWithRasa(kept: string | undefined, training: Training, size: Size): Promise<Comparison> {
  const folder = resolve(kept ?? scratchFolder());
  mkdirSync(folder, { recursive: true });
  const environment = await installRasa(folder);
  const sides = await exportSides(environment);
  const tasks = loadTasks(packagePath('config')).filter(({ name, intent }) => name === intent);
  const model = await trainRasa(environment, folder, { tasks, turns: sides.training }, training);
  const heldOut = sides.heldOut.slice(0, size(sides.heldOut.length));

  const rasa = await withRasa(environment, model, async (server) => ({
    ...(await speedOf(overRestChannel(server.api), server, size)),
    ...(await score(readWithRasa(server.api, tasks), heldOut)),
  }));
  const speed = await withInstallation({ data: scratchFolder() }, async ({ api, server }) => {
    // Rasa starts from a trained model, so ours starts from indexed documents.
    await server.stop();
    return speedOf(overHttp(api), await server.start(), size);
  });
  const inference = startInference();
  const accuracy = await readWithSportello(inference, tasks)
    .then((read) => score(read, heldOut))
    .finally(() => inference.close());

  const systems = { sportello: { ...speed, ...accuracy }, rasa };
  return { systems, ratios: ratiosOf(systems), setUp: { ...training, heldOutTurns: heldOut.length } };
}
