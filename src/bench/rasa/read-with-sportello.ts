import { resolveLocations } from '../../config/locations.js';
import { loadRules } from '../../config/rules.js';
import { taskShapes } from '../../config/tasks.js';
import type { Task } from '../../dialogue/task.js';
import type { Inference } from '../../inference/pool.js';
import { createUnderstander } from '../../understanding/create-understander.js';
import { createEncoder } from '../../understanding/encoder.js';
import type { Read } from './accuracy.js';
import { textOf } from './written-turns.js';

/** The understanding stage of a live turn, given the context that the turn was written in. */
export async function readWithSportello(inference: Inference, tasks: Task[]): Promise<Read> {
  const { config, models } = resolveLocations();
  const rules = loadRules(config);
  const understander = await createUnderstander({ ...rules, inference, models, tasks: taskShapes(tasks, rules) });
  const { tags } = createEncoder(inference, models).labels;
  return async (turn) => {
    const { topic, system, asks, previous } = turn;
    const context = { topic, system, asked: asks, recollection: { previous, mood: [] }, now: new Date() };
    const { utterance } = await understander.understand(textOf(turn), context);
    const spans = utterance.mentions.map(({ slot, text, start, readings }) => {
      const name = tags.includes(slot) ? slot : `${slot}=${readings[0]?.value}`;
      return { name, text, start, value: text };
    });
    return { intent: utterance.intent.label, spans };
  };
}
