import type { Command } from 'commander';
import { type Locations, resolveLocations } from '../../config/locations.js';
import { withLocationOptions } from '../location-options.js';

async function check(options: Partial<Locations>): Promise<void> {
  const { checkConfig } = await import('../check-config.js');
  const { tasks, confusions } = await checkConfig(resolveLocations(options));
  console.log(`The config is valid. Tasks: ${tasks.join(', ')}.`);
  for (const { task, example, mistakenFor } of confusions) {
    console.log(`${task}: "${example}" sounds more like ${mistakenFor}. Reword it, or add examples like it.`);
  }
}

export function register(program: Command): void {
  const command = program.command('check').description('validate a config, and name examples that it confuses');
  withLocationOptions(command).action(check);
}
