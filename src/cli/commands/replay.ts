import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Thresholds } from '../../corpus/index.js';
import { progressOf, type TargetOptions, withTargetOptions } from '../corpus-options.js';
import { writing } from '../file-faults.js';

const SIGNALS = ['emotion', 'demographics', 'feedback'] as const;

interface Options extends TargetOptions, Record<(typeof SIGNALS)[number], boolean> {
  ownDocuments: boolean;
  min?: Thresholds;
  strict?: boolean;
  junit?: string;
  html?: string;
}

function addThreshold(text: string, earlier: Thresholds = {}): Thresholds {
  const [, name, least] = /^(.+)=(.+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Expected a metric and a number, such as intentAccuracy=0.9.');
  return { ...earlier, [name]: Number(least) };
}

const save = (file: string, text: string): Promise<void> =>
  writing(file, async () => {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  });

async function run(path: string, options: Options): Promise<void> {
  const { replay } = await import('../../corpus/index.js');
  const { replayTable } = await import('../../corpus/reports/table.js');
  const report = await replay(path, {
    ...options,
    locations: options,
    without: SIGNALS.filter((signal) => !options[signal]),
    thresholds: options.min,
    onProgress: progressOf('dialogues'),
    onSkip: ({ name, reason }) => console.error(`Left out ${name}: ${reason}`),
  });
  console.log(options.json ? JSON.stringify(report, null, 2) : replayTable(report));
  if (options.junit) await save(options.junit, (await import('../../corpus/reports/junit.js')).junitReport(report));
  if (options.html) await save(options.html, (await import('../../corpus/reports/html.js')).htmlReport(report));
  if (!report.passed || (options.strict && report.skipped.length > 0)) process.exitCode = 1;
}

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('predict each user turn of FEDI dialogues, and score the predictions')
    .argument('<path>', 'a JSON file or a folder tree of them')
    .option(
      '--min <metric=least>',
      'exit with 1 below this, such as parcel_choice.slotF1=0.8; repeatable',
      addThreshold,
    )
    .option('--strict', 'exit with 1 if a file, a dialogue or a turn is left out')
    .option('--junit <file>', 'also write JUnit XML')
    .option('--html <file>', 'also write a page with confusion matrices and the failing turns')
    .option('--no-own-documents', "answer from the installation's documents, even where a dialogue has its own");
  for (const signal of SIGNALS) command.option(`--no-${signal}`, `reply without the user's ${signal}`);
  withTargetOptions(command).action(run);
}
