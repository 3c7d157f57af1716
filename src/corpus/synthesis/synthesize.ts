import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../config/input-error.js';
import type { Locations } from '../../config/locations.js';
import type { ChatEndpoint } from '../../response/sources/chat-client.js';
import type { FediDialogue, FediEntry } from '../fedi/dialogue.js';
import { askerOf, NoAnswer } from './ask.js';
import { planOf } from './plan.js';
import { loadSubjects } from './subjects.js';
import { writeVersions } from './write-dialogue.js';

/** More than this points at the endpoint or the model, and going on would only spend money. */
const MAX_FAILURES_IN_A_ROW = 3;

export interface SynthesisOptions {
  endpoint: ChatEndpoint;
  locations: Locations;
  count: number;
  tasks?: string[];
  errors: number;
  /** Further tries for each call whose answer is not valid. */
  retries: number;
  seed: number;
  tell(message: string): void;
}

export type Tally = Record<'written' | 'kept' | 'failed', number>;

/** A file appears whole or not at all, so that a run which is stopped can be resumed. */
function save(file: string, name: string, versions: FediDialogue[], model: string): void {
  const entries: FediEntry[] = versions.map((dialogue, at) => ({
    filename: `${name}/version-${at + 1}`,
    provenance: { labels: 'model-labelled', model },
    dialogue,
  }));
  writeFileSync(`${file}.part`, `${JSON.stringify(entries, null, 2)}\n`);
  renameSync(`${file}.part`, file);
}

/** Writes whichever of the `count` dialogues the folder does not hold yet. */
export async function synthesize(folder: string, options: SynthesisOptions): Promise<Tally> {
  const { endpoint, count, errors, seed, tell } = options;
  const subjects = await loadSubjects(options.locations, options.tasks, tell);
  const ask = askerOf(endpoint, options.retries);
  const tally: Tally = { written: 0, kept: 0, failed: 0 };
  let failuresInARow = 0;
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    const plan = planOf(subjects, errors, seed, index);
    const name = `${plan.subject.intent}-seed${seed}-errors${errors}-${String(index + 1).padStart(5, '0')}`;
    const file = join(folder, `${name}.json`);
    if (existsSync(file)) {
      tally.kept++;
      continue;
    }
    try {
      save(file, name, await writeVersions(plan, ask), endpoint.model);
      tally.written++;
      failuresInARow = 0;
      tell(`${index + 1}/${count} ${file}`);
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      tally.failed++;
      tell(`${index + 1}/${count} failed: ${error.message}`);
      if (++failuresInARow === MAX_FAILURES_IN_A_ROW) {
        throw new InputError(`Stopped after ${failuresInARow} failures in a row. The same command resumes the run.`);
      }
    }
  }
  return tally;
}
