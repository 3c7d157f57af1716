import type { Belief } from '../belief.js';
import { QUESTION } from '../labels.js';
import { isTicketTask, readingOf, type Slot, slotOf, type Task } from '../task.js';
import type { Mention, Utterance } from '../utterance.js';
import { type Cues, type Setting, taskNamed } from './step.js';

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

/** The turn says that something is wrong. */
export const objects = ({ change, feedback }: Utterance): boolean =>
  change !== null || feedback?.reaction.startsWith('make_aware') === true;

function impliedValue(task: Task, slot: Slot, utterance: Utterance, setting: Setting): string | boolean | undefined {
  const act = utterance.act.label;
  if (slot.type === 'boolean') {
    const correctsAnother = act === 'deny' && (objects(utterance) || readableFor(task, utterance).length > 0);
    return (act === 'affirm' || act === 'deny') && !correctsAnother ? act === 'affirm' : undefined;
  }
  const named = taskNamed(setting, utterance.intent.label);
  if (!named || !isTicketTask(task) || act !== 'inform' || readableFor(named, utterance).length > 0) return undefined;
  return slot.options?.find((option) => option.value === named.counterService)?.value;
}

/** Adds an answer that only the question makes one: a bare yes or no, or a task's name for a ticket's service. */
export function withImpliedAnswer(belief: Belief, utterance: Utterance, setting: Setting, cues: Cues): Utterance {
  const { prompt } = belief;
  const [asked, ...others] = utterance.asked;
  const task = prompt.type === 'slot' || prompt.type === 'offerTicket' ? taskNamed(setting, prompt.task) : undefined;
  const slot = task && asked && others.length === 0 ? slotOf(task, asked) : undefined;
  if (!task || !slot || (cues.pressed && slot.type !== 'boolean')) return utterance;
  if (readableFor(task, utterance).some((mention) => mention.slot === slot.name)) return utterance;

  const value = impliedValue(task, slot, utterance, setting);
  if (value === undefined) return utterance;
  const answer = { slot: slot.name, text: utterance.text, start: 0, readings: [readingOf(slot, value)] };
  return { ...utterance, mentions: [...utterance.mentions, answer] };
}
