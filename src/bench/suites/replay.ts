import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../load/run.js';
import { type Figures, figuresOfJob } from '../measure/figures.js';
import type { Installation } from '../measure/installation.js';
import { runNode } from '../measure/program.js';
import type { Size } from './suite.js';

/** The whole command, with the loading of its models. */
export async function* replay({ env, wording }: Installation, size: Size): AsyncGenerator<Figures> {
  const file = join(scratchFolder(), 'dialogues.json');
  for (const count of [size(8), size(200)]) {
    const visits = Array.from({ length: count }, () => wording.visit());
    const dialogues = visits.map((exchanges) => ({
      dialogue: {
        utterances: exchanges.flatMap(({ says, reply }) => [
          { role: 'user', text: says },
          { role: 'system', text: reply },
        ]),
      },
    }));
    writeFileSync(file, JSON.stringify(dialogues));
    const { totalMs, memoryMb } = await runNode('dist/cli/main.js', ['replay', file, '--strict'], env);
    yield figuresOfJob(`replay, ${count} dialogues`, visits.flat().length, totalMs, memoryMb);
  }
}
