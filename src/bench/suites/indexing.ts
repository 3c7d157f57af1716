import { type Figures, figuresOfJob } from '../measure/figures.js';
import type { Installation } from '../measure/installation.js';
import { runNode } from '../measure/program.js';
import type { Size } from './suite.js';

export async function* indexing(_: Installation, size: Size): AsyncGenerator<Figures> {
  for (const count of [size(20), size(200)]) {
    const { stdout, memoryMb } = await runNode('dist/bench/documents.js', [String(count)], {});
    const { indexMs } = JSON.parse(stdout) as { indexMs: number };
    yield figuresOfJob(`indexing, ${count} documents`, count, indexMs, memoryMb);
  }
}
