import type { Belief } from './belief.js';
import type { Task } from './task.js';

/** The names of what the prompt waits for: slots, `confirm` or `task`. */
export function asksOf({ prompt, frames }: Belief, tasks: Task[]): string[] {
  switch (prompt.type) {
    case 'none':
      return [];
    case 'slot':
      return [prompt.slot];
    case 'confirm':
      return ['confirm'];
    case 'whichSlot':
      return Object.keys(frames[prompt.task]?.values ?? {});
    case 'offerTicket':
      return Object.keys(tasks.find((task) => task.name === prompt.task)?.outcome.needs ?? {});
    default:
      return ['task'];
  }
}

/** The active task; else the latest one, unless the talk has moved on to questions. */
export const taskInHand = ({ active, topic }: Belief, tasks: Task[]): Task | undefined =>
  tasks.find((task) => task.name === (active ?? topic));

/** The task that the prompt is about, if it is about one. */
export const promptedTask = ({ prompt }: Belief, tasks: Task[]): Task | undefined =>
  'task' in prompt ? tasks.find((task) => task.name === prompt.task) : undefined;
