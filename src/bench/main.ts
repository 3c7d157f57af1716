// `npm run bench`. docs/benchmarks.md says what each figure means.
import { constants } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { scaled } from './load/run.js';
import { type Figures, HEADING, rowOf } from './measure/figures.js';
import { compareWithRasa } from './rasa/compare.js';
import type { Training } from './rasa/train.js';
import { runSuites, SUITES } from './suites/index.js';
import type { Size } from './suites/suite.js';

interface Options extends Training {
  only?: string[];
  scale: number;
  databaseUrl?: string;
  json?: boolean;
  peer?: 'rasa';
  peerFolder?: string;
}

function positive(text: string): number {
  if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Expected a number above 0.');
}

function whole(text: string): number {
  if (Number.isInteger(positive(text))) return Number(text);
  throw new InvalidArgumentError('Expected a whole number.');
}

async function ownFigures(options: Options, size: Size): Promise<object> {
  const figures: Figures[] = [];
  console.log(HEADING);
  await runSuites(options, size, (row) => {
    figures.push(row);
    console.log(rowOf(row));
  });
  return { figures };
}

async function peerFigures({ peerFolder, epochs, batchSize, learningRate }: Options, size: Size): Promise<object> {
  const { systems, ratios, setUp } = await compareWithRasa(peerFolder, { epochs, batchSize, learningRate }, size);
  console.table(systems);
  console.table(ratios);
  return { ...ratios, ...systems, ...setUp };
}

async function bench(options: Options): Promise<void> {
  const size: Size = (count) => scaled(count, String(options.scale));
  const result = await (options.peer ? peerFigures : ownFigures)(options, size);
  if (options.json) console.log(JSON.stringify({ ...result, scale: options.scale }));
}

// Servers are ended and scratch folders removed at exit, which a signal would skip.
for (const signal of ['SIGINT', 'SIGTERM'] as const)
  process.once(signal, () => process.exit(128 + constants.signals[signal]));

const program = new Command('npm run bench --')
  .description('time every interface of Sportello, or compare it with a peer')
  .addOption(new Option('--only <suites...>', 'run only these').choices(Object.keys(SUITES)))
  .option('--scale <factor>', 'multiply every count by this', positive, 1)
  .option('--database-url <url>', 'also measure on this PostgreSQL server, in a database made for the run')
  .option('--json', 'end with one line of JSON')
  .addOption(new Option('--peer <name>', 'compare instead').choices(['rasa']).conflicts(['only', 'databaseUrl']))
  .option('--peer-folder <folder>', "keep and reuse the peer's installation and model here (default: temporary)")
  .option('--epochs <count>', "of Rasa's DIET (default: its own 100, which take hours)", whole)
  .option('--batch-size <count>', "of Rasa's DIET (default: its own, from 64 up to 256)", whole)
  .option('--learning-rate <rate>', "of Rasa's DIET (default: its own 0.001)", positive)
  .action(bench);
await program.parseAsync().catch((error: Error) => program.error(error.message));
