import { loadKiosk } from '../config/kiosk.js';
import type { Locations } from '../config/locations.js';
import { loadRules } from '../config/rules.js';
import { loadTasks, taskShapes } from '../config/tasks.js';
import { loadWording } from '../config/wording.js';
import { loadBranch } from '../desk/config/branch.js';
import { loadNoticeTexts } from '../desk/config/notice-texts.js';
import { loadDirectory } from '../desk/directory/load-directory.js';
import { createEmbedder } from '../inference/embedder.js';
import { withInference } from '../inference/pool.js';
import { loadReplySettings } from '../response/settings.js';
import { type Confusion, confusedExamples } from '../understanding/confusions.js';

/** Reads every file that a start would, so the first fault is thrown with the same message. */
export async function checkConfig(locations: Locations): Promise<{ tasks: string[]; confusions: Confusion[] }> {
  const { config, directory, models } = locations;
  const rules = loadRules(config);
  const tasks = taskShapes(loadTasks(config, rules), rules);
  for (const load of [loadWording, loadBranch, loadNoticeTexts, loadKiosk, loadReplySettings]) load(config);
  loadDirectory(directory);

  return withInference(async (inference) => {
    const confusions = await confusedExamples(createEmbedder(inference, models), tasks);
    return { tasks: tasks.map(({ name }) => name), confusions };
  });
}
