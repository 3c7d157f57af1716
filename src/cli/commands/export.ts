import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DateTime } from 'luxon';
import { InputError } from '../../config/input-error.js';
import { type Locations, resolveLocations } from '../../config/locations.js';
import type { ExportOptions } from '../../corpus/export/export.js';
import { writing } from '../file-faults.js';
import { withLocationOptions } from '../location-options.js';
import { databaseUrlOption } from '../setting-options.js';

interface Options extends Partial<Locations>, Pick<ExportOptions, 'format' | 'keepPersonal'> {
  databaseUrl?: string;
  since?: number;
}

function moment(text: string): number {
  const time = DateTime.fromISO(text);
  if (time.isValid) return time.toMillis();
  throw new InvalidArgumentError('Expected a date such as 2027-03-01, or a time such as 2027-03-01T14:00.');
}

/** Never replaces a file, and leaves no half of one behind. */
async function writeNew(file: string, text: AsyncIterable<string>): Promise<void> {
  const handle = await open(file, 'wx', 0o600);
  try {
    await pipeline(text, handle.createWriteStream());
  } catch (error) {
    await rm(file);
    throw error;
  }
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { openStore, sqliteFile } = await import('../../store/store.js');
  const { readConversations } = await import('../../store/export-queries.js');
  const { exportText } = await import('../../corpus/export/export.js');
  const { databaseUrl, since } = options;
  const locations = resolveLocations(options);
  if (!databaseUrl && !existsSync(sqliteFile(locations.data))) {
    throw new InputError(`There is no store at ${sqliteFile(locations.data)}. Name the server's folder with --data.`);
  }
  const store = await openStore({ data: locations.data, databaseUrl });
  try {
    const text = exportText(readConversations(store.db, since), { ...options, locations });
    await writing(file ?? 'the output', () => (file ? writeNew(file, text) : pipeline(text, process.stdout)));
  } finally {
    await store.close();
  }
  if (file) console.log(`Wrote ${file}.`);
}

export function register(program: Command): void {
  const command = program
    .command('export')
    .description('write the stored conversations as training data, with personal values replaced')
    .argument('[file]', 'a new file (default: standard output)')
    .addOption(new Option('--format <name>', 'what to write').choices(['fedi', 'uss', 'pairs']).default('fedi'))
    .option('--since <date>', 'only conversations that began then or later', moment)
    .option('--keep-personal', 'leave names, numbers and addresses as they are')
    .addOption(databaseUrlOption());
  withLocationOptions(command).action(run);
}
