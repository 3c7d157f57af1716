import { join } from 'node:path';
import type { Command } from 'commander';
import { type Locations, resolveLocations } from '../../config/locations.js';
import type { Settings } from '../../server/settings.js';
import type { RunningServer } from '../../server/start-server.js';
import { withLocationOptions } from '../location-options.js';
import { withSettingOptions } from '../setting-options.js';

const DRAIN_LIMIT_MS = 25_000;

type Options = Omit<Settings, 'locations'> & Partial<Locations>;

function settingsOf(options: Options): Settings {
  const locations = resolveLocations(options);
  if (!options.demo) return { ...options, locations };
  return { ...options, locations: { ...locations, data: join(locations.data, 'demo') }, databaseUrl: undefined };
}

async function greeting({ services: { url, site, settings, desk } }: RunningServer): Promise<string> {
  const setupLink = await desk.firstManagerLink();
  return [
    `Sportello is ready at ${url}`,
    `  Kiosk ${url}/   Staff ${url}/staff   Queue board ${url}/board`,
    ...(setupLink ? [`  Create the first manager with this one-time link: ${setupLink}`] : []),
    ...(site.keyless ? [] : ['  Terminals need a key, which a manager makes in the staff console.']),
    ...(settings.demo
      ? [`  Demo: devices and hosts are simulated, and data is kept in ${settings.locations.data}.`]
      : []),
  ].join('\n');
}

/** A signal may come twice, since npm passes on the one that its whole process group receives. */
function stopOnSignals(starting: Promise<RunningServer>): void {
  let stopping = false;
  const stop = async (): Promise<void> => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), DRAIN_LIMIT_MS);
    await (await starting).close();
    process.exit(0);
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
}

async function serve(options: Options): Promise<void> {
  const { startServer } = await import('../../server/start-server.js');
  const starting = startServer(settingsOf(options));
  stopOnSignals(starting);
  console.log(await greeting(await starting));
}

export function register(program: Command): void {
  const command = program.command('serve').description('serve the API, the kiosk and the staff console');
  withLocationOptions(withSettingOptions(command)).action(serve);
}
