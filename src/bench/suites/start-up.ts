import { type Figures, figuresOf, timed } from '../measure/figures.js';
import type { Installation } from '../measure/installation.js';
import type { Size } from './suite.js';

/** From a new process to the answer of `/readyz`, with the documents indexed by an earlier start. */
export async function* startUp({ server, api }: Installation, size: Size): AsyncGenerator<Figures> {
  const times: number[] = [];
  while (times.length < size(3)) {
    await server.stop();
    times.push(await timed(() => server.start().then(() => api.send('/readyz', { method: 'GET' }))));
  }
  yield { ...figuresOf('warm start', { times, totalMs: 0 }), perSecond: undefined };
}
