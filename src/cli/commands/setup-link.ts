import type { Command } from 'commander';
import { type Locations, resolveLocations } from '../../config/locations.js';
import { withLocationOptions } from '../location-options.js';
import { databaseUrlOption } from '../setting-options.js';

async function setupLink(options: Partial<Locations> & { databaseUrl?: string }): Promise<void> {
  const { openStore } = await import('../../store/store.js');
  const { newSetupPath } = await import('../../desk/staff/accounts.js');
  const store = await openStore({ data: resolveLocations(options).data, databaseUrl: options.databaseUrl });
  const path = await newSetupPath(store.db, Date.now()).finally(() => store.close());
  console.log(`To create a manager, open this path on the server within a day. It works once.\n${path}`);
}

export function register(program: Command): void {
  const command = program
    .command('setup-link')
    .description("print a one-time link that creates a manager, as when the only manager's password is lost")
    .addOption(databaseUrlOption());
  withLocationOptions(command).action(setupLink);
}
