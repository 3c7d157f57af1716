// What a turn means only because of the question before it.

import type { Belief } from '../belief.js';
import { promptedTask } from '../prompt.js';
import { isTicketTask, readingOf, type Slot, slotOf, type Task } from '../task.js';
import type { Mention, Reading, Utterance } from '../utterance.js';
import { plainWords } from '../words.js';
import { readableFor } from './mentions.js';
import { objects } from './mood.js';
import { pointedAt } from './pointing.js';
import { type Cues, type Setting, taskNamed } from './step.js';

/** Shorter words, such as "the" or "de", tell no label or name from another. */
const tellingWords = (text: string): string[] => plainWords(text).filter((word) => word.length >= 4);

/** A bare yes or no, or a task's name as the service of a ticket. */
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

/** A lone name is the one that was asked for, unless it is given for another that the task requires. */
function miscastName(task: Task, slot: Slot, utterance: Utterance, { tasks }: Setting): Mention | undefined {
  const [only, ...others] = utterance.mentions;
  if (!only || others.length > 0 || slot.type !== 'person' || utterance.intent.label !== task.intent) return undefined;
  const isName = tasks.some((owner) => slotOf(owner, only.slot)?.type === 'person');
  const held = slotOf(task, only.slot);
  return isName && !held?.required && slot.required ? only : undefined;
}

function withAnswer(task: Task, slot: Slot, belief: Belief, utterance: Utterance, setting: Setting): Utterance {
  const meaning = (reading: Reading): Mention => ({
    slot: slot.name,
    text: utterance.text,
    start: 0,
    readings: [reading],
  });
  const doubt = belief.frames[task.name]?.doubts[slot.name];
  const chosen = doubt?.reason === 'ambiguous' && pointedAt(doubt.readings, utterance);
  if (chosen) return { ...utterance, mentions: [meaning(chosen)] };

  if (readableFor(task, utterance).some((mention) => mention.slot === slot.name)) return utterance;
  const name = miscastName(task, slot, utterance, setting);
  if (name) return { ...utterance, mentions: [{ ...name, slot: slot.name }] };

  const value = impliedValue(task, slot, utterance, setting);
  if (value === undefined) return utterance;
  return { ...utterance, mentions: [...utterance.mentions, meaning(readingOf(slot, value))] };
}

/** After "which part is wrong?", a word of one slot's label names it. No model knows an operator's own slots. */
function withNamedSlot(task: Task, belief: Belief, utterance: Utterance): Utterance {
  if (utterance.change || utterance.questions.length > 0 || readableFor(task, utterance).length > 0) return utterance;
  const said = tellingWords(utterance.text);
  const [only, ...others] = task.slots.filter(
    ({ name, label }) =>
      belief.frames[task.name]?.values[name] && tellingWords(label).some((word) => said.includes(word)),
  );
  if (!only || others.length > 0) return utterance;
  return { ...utterance, change: only.name, intent: { ...utterance.intent, label: task.name } };
}

/** An address that spells the name of exactly one person of the visit is that person's. */
function withOwnAddresses(task: Task, belief: Belief, utterance: Utterance): Utterance {
  const addressSlots = task.slots.filter(({ identifies }) => identifies);
  const nameIn = (slot: string): string =>
    (utterance.mentions.find((mention) => mention.slot === slot)?.readings[0] ?? belief.frames[task.name]?.values[slot])
      ?.display ?? '';
  const mentions = utterance.mentions.map((mention) => {
    if (!addressSlots.some(({ name }) => name === mention.slot)) return mention;
    const [mailbox = ''] = String(mention.readings[0]?.value).split('@');
    const [owner, ...others] = addressSlots.filter(({ identifies = '' }) =>
      tellingWords(nameIn(identifies)).some((word) => mailbox.includes(word)),
    );
    return owner && others.length === 0 ? { ...mention, slot: owner.name } : mention;
  });
  return { ...utterance, mentions };
}

/** The answer to a question of ours repeats nothing and passes over nothing, unless we have just failed. */
export function withoutFalseFeedback({ prompt, frames, failures }: Belief, utterance: Utterance): Utterance {
  const reaction = utterance.feedback?.reaction;
  const isMild = reaction === 'repeat_or_rephrase' || reaction === 'ignore_and_continue';
  if (!isMild || prompt.type !== 'slot' || failures > 0) return utterance;
  const answers = utterance.mentions.some(({ slot, readings }) => slot === prompt.slot && readings.length > 0);
  return answers && !frames[prompt.task]?.values[prompt.slot] ? { ...utterance, feedback: null } : utterance;
}

/** Reads a turn as an answer to the prompt, where the model has left that open. */
export function asAnswer(belief: Belief, heard: Utterance, setting: Setting, cues: Cues): Utterance {
  const inHand = taskNamed(setting, heard.intent.label);
  const utterance = inHand ? withOwnAddresses(inHand, belief, heard) : heard;
  const { prompt } = belief;
  const task = promptedTask(belief, setting.tasks);
  if (!task) return utterance;
  if (prompt.type === 'whichSlot') return cues.pressed ? utterance : withNamedSlot(task, belief, utterance);

  const [asked, ...others] = utterance.asked;
  const slot = asked && others.length === 0 ? slotOf(task, asked) : undefined;
  return slot && (!cues.pressed || slot.type === 'boolean')
    ? withAnswer(task, slot, belief, utterance, setting)
    : utterance;
}
