import type { Command } from 'commander';
import { InputError } from '../../config/input-error.js';
import { type Locations, resolveLocations } from '../../config/locations.js';
import { withLocationOptions } from '../location-options.js';
import { databaseUrlOption } from '../setting-options.js';

type Options = Partial<Locations> & { databaseUrl?: string; restore?: boolean };

async function backup(file: string, options: Options): Promise<void> {
  if (options.databaseUrl) {
    throw new InputError('DATABASE_URL is set, so the data is in PostgreSQL. Use pg_dump and pg_restore.');
  }
  const { sqliteFile } = await import('../../store/store.js');
  const { copyStore } = await import('../../store/sqlite/backup.js');
  const store = sqliteFile(resolveLocations(options).data);
  const [source, target] = options.restore ? [file, store] : [store, file];
  copyStore(source, target);
  console.log(`Copied ${source} to ${target}.`);
}

export function register(program: Command): void {
  const command = program
    .command('backup')
    .description('copy the SQLite store to a new file, also while the server runs')
    .argument('<file>', 'the copy')
    .option('--restore', 'make the copy the store of a data folder that has none')
    .addOption(databaseUrlOption());
  withLocationOptions(command).action(backup);
}
