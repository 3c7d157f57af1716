import { join } from 'node:path';
import type { Locations } from '../../config/locations.js';
import type { Log } from '../../config/log.js';
import { loadRules } from '../../config/rules.js';
import { loadTasks, taskShapes } from '../../config/tasks.js';
import { loadWording } from '../../config/wording.js';
import { loadDirectory } from '../../desk/directory/load-directory.js';
import type { FindHosts } from '../../dialogue/errand.js';
import { createEmbedder } from '../../inference/embedder.js';
import { type Inference, startInference } from '../../inference/pool.js';
import { openKnowledge } from '../../knowledge/open-knowledge.js';
import { createResponder } from '../../response/create-responder.js';
import { rankerFile } from '../../response/rankers/compact.js';
import { createUnderstander } from '../../understanding/create-understander.js';
import { understandingFile } from '../../understanding/encoder.js';
import type { Assistant } from '../assistant.js';
import type { Lessons } from '../lessons.js';
import { assemble } from './assemble.js';
import { createLikeness } from './likeness.js';
import { rehearse } from './rehearse.js';

export interface AssistantOptions {
  locations: Locations;
  /** Left out, the assistant starts workers of its own and ends them when it closes. */
  inference?: Inference;
  lessons?: Lessons;
  /** Left out, hosts are looked up in the directory of `locations`. */
  findHosts?: FindHosts;
  log?: Log;
  /** Spends half a second on the start, so that the first turns are as quick as later ones. */
  rehearsed?: boolean;
}

const SILENT: Log = { info: () => {}, warn: () => {} };

/** Loads the config, the models and the documents. */
export async function createAssistant(options: AssistantOptions): Promise<Assistant> {
  const { locations, lessons, log = SILENT } = options;
  const { config, models, documents } = locations;
  const rules = loadRules(config);
  const tasks = loadTasks(config, rules);
  const wording = loadWording(config);
  const findHosts = options.findHosts ?? loadDirectory(locations.directory, log).findHosts;

  const inference = options.inference ?? startInference({ preload: [understandingFile(models), rankerFile(models)] });
  const { homeCountry, timeZone } = rules;
  const understanding = createUnderstander({
    inference,
    models,
    tasks: taskShapes(tasks, rules),
    homeCountry,
    timeZone,
  });
  const opening = openKnowledge({ inference, models, documents, cacheFolder: join(locations.data, 'cache'), log });
  const responding = createResponder({ inference, locations, log });

  /** Closes whatever has opened, so that a failed start leaves no worker or watcher behind. */
  async function close(): Promise<void> {
    await Promise.allSettled([understanding, ...[opening, responding].map(async (stage) => (await stage).close())]);
    if (!options.inference) await inference.close();
  }

  try {
    const [understander, knowledge, responder] = await Promise.all([understanding, opening, responding]);
    const likeness = createLikeness(createEmbedder(inference, models));
    const stages = { tasks, wording, findHosts, understander, likeness, knowledge, responder, lessons };
    if (options.rehearsed) await rehearse(stages);
    return {
      ...assemble(stages),
      get queueDepth(): number {
        return inference.queueDepth;
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
