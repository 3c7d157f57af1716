import type { Locations } from '../../config/locations.js';
import { loadRules } from '../../config/rules.js';
import { loadTasks, taskShapes } from '../../config/tasks.js';
import { loadDirectory } from '../../desk/directory/load-directory.js';
import type { StoredConversation } from '../../store/export-queries.js';
import { FORMATS } from './formats.js';
import { personalValuesOf, type Setting } from './personal-values.js';
import { pseudonymise } from './pseudonymise.js';
import { StandIns } from './stand-ins.js';
import { type Transcript, transcriptOf } from './transcript.js';

export interface ExportOptions {
  format: keyof typeof FORMATS;
  keepPersonal?: boolean;
  /** The config says which slots are personal, and the directory whom a reply may have named. */
  locations: Locations;
}

function settingOf({ config, directory }: Locations): Setting {
  const rules = loadRules(config);
  const tasks = loadTasks(config, rules);
  const slots = [...tasks, ...taskShapes(tasks, rules)].flatMap((task) => task.slots);
  return {
    slotTypes: new Map(slots.map(({ name, type }) => [name, type])),
    findHosts: loadDirectory(directory).findHosts,
  };
}

/** The text of an export, piece by piece. A fault in the config is thrown before the first piece is asked for. */
export function exportText(
  conversations: AsyncIterable<StoredConversation>,
  { format, keepPersonal, locations }: ExportOptions,
): AsyncGenerator<string> {
  const setting = keepPersonal ? undefined : settingOf(locations);
  const standIns = new StandIns();
  async function* transcripts(): AsyncGenerator<Transcript> {
    for await (const conversation of conversations) {
      const transcript = transcriptOf(conversation);
      yield setting
        ? pseudonymise(transcript, { ...setting, ...personalValuesOf(conversation, setting), standIns })
        : transcript;
    }
  }
  return FORMATS[format](transcripts());
}
