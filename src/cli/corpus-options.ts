import type { Command } from 'commander';
import type { Locations } from '../config/locations.js';
import { withLocationOptions } from './location-options.js';
import { terminalKeyOption, wholeNumber } from './setting-options.js';

const PROGRESS_LINES = 10;

export type TargetOptions = Partial<Locations> & { url?: string; key?: string; limit?: number; json?: boolean };

/** The flags of a command that scores recorded dialogues. */
export const withTargetOptions = (command: Command): Command =>
  withLocationOptions(
    command
      .option('--url <url>', 'use a running server over Socket.IO, in place of models in this process')
      .addOption(terminalKeyOption())
      .option('--limit <count>', 'score only the first dialogues', wholeNumber(1, 1e9))
      .option('--json', 'print JSON in place of the table'),
  );

/** Counts on one line of a terminal, and in a few lines of a log. */
export const progressOf =
  (unit: string) =>
  (done: number, total: number): void => {
    const { stderr } = process;
    const line = `${done}/${total} ${unit}`;
    if (stderr.isTTY) stderr.write(line + (done < total ? '\r' : '\n'));
    else if (done === total || done % Math.ceil(total / PROGRESS_LINES) === 0) console.error(line);
  };
