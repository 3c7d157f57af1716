import type { Belief } from '../belief.js';
import { QUESTION } from '../labels.js';
import { slotOf, type Task } from '../task.js';
import type { Mention, Utterance } from '../utterance.js';

/** The mentions of a task's slots. Words within a question for the documents give no value. */
export function mentionsFor(task: Task, { mentions, questions, intent }: Utterance): Mention[] {
  const inQuestion = ({ start }: Mention): boolean =>
    intent.label === QUESTION && questions.some((span) => start >= span.start && start < span.start + span.text.length);
  return mentions.filter((mention) => slotOf(task, mention.slot) && !inQuestion(mention));
}

export const readableFor = (task: Task, utterance: Utterance): Mention[] =>
  mentionsFor(task, utterance).filter((mention) => mention.readings.length > 0);

/** The turn gives the task some value that it does not hold yet. */
export const givesNews = (task: Task, utterance: Utterance, { frames }: Belief): boolean =>
  readableFor(task, utterance).some(
    ({ slot, readings }) => readings[0]?.value !== frames[task.name]?.values[slot]?.value,
  );
