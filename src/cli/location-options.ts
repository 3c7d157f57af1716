import { type Command, Option } from 'commander';
import type { Locations } from '../config/locations.js';

const DESCRIPTIONS: Record<keyof Locations, string> = {
  data: 'folder for everything that the server writes (default: ./data)',
  config: 'folder of tasks, wording and rules (default: the shipped one)',
  documents: 'folder of documents to answer from (default: the shipped samples)',
  directory: 'staff directory, a CSV with name and email (default: the one in the config)',
  models: 'folder of trained models (default: the shipped ones)',
};

/** Adds a flag and a `SPORTELLO_*` variable for each location. Pass the parsed options to `resolveLocations`. */
export function withLocationOptions(command: Command): Command {
  for (const [name, description] of Object.entries(DESCRIPTIONS)) {
    command.addOption(new Option(`--${name} <path>`, description).env(`SPORTELLO_${name.toUpperCase()}`));
  }
  return command;
}
