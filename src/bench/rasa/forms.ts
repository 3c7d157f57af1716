// Our tasks as Rasa's forms and rules. Nothing here needs an action server.
import { choicesOf, type Slot } from '../../dialogue/task.js';
import { oneOf, render } from '../../response/composer/template.js';
import type { Phrase, WordedTask } from '../../response/composer/wording.js';
import { tagOfEntity } from './nlu.js';
import { slotOfTag } from './written-turns.js';

type Entry = [name: string, definition: object];

const formOf = (task: WordedTask): string => `${task.name}_form`;
const confirmationOf = (task: WordedTask): string => `${task.name}_confirmed`;
const requiredOf = (task: WordedTask): Slot[] => task.slots.filter(({ required }) => required);
const whenAsked = (task: WordedTask, slot: string): object[] => [{ active_loop: formOf(task), requested_slot: slot }];

const yesOrNo = (task: WordedTask, slot: string): object[] =>
  Object.entries({ affirm: true, deny: false }).map(([intent, value]) => ({
    type: 'from_intent',
    intent,
    value,
    conditions: whenAsked(task, slot),
  }));

/** A bare name could be the visitor's or the host's, so as an answer it fills the slot that was asked for. */
function mappingsOf(task: WordedTask, slot: Slot, entities: string[]): object[] {
  const entitiesOf = (slots: Slot[]): string[] =>
    entities.filter((entity) => slots.some(({ name }) => name === slotOfTag(tagOfEntity(entity))));
  const alike = task.slots.filter(({ type }) => type === slot.type);
  const fromEntity = (slots: Slot[], limits: object): object[] =>
    entitiesOf(slots).map((entity) => ({ type: 'from_entity', entity, ...limits }));
  const isAmbiguous = slot.required && alike.length > 1;
  return [
    ...fromEntity([slot], isAmbiguous ? { not_intent: 'inform' } : {}),
    ...fromEntity(isAmbiguous ? alike : [], { intent: 'inform', conditions: whenAsked(task, slot.name) }),
    ...(slot.type === 'boolean' ? yesOrNo(task, slot.name) : []),
  ];
}

function slotsOf(task: WordedTask, entities: string[]): Entry[] {
  const slot = (name: string, type: string, mappings: object[]): Entry => [
    name,
    { type, influence_conversation: false, mappings },
  ];
  return [
    ...task.slots.map((each) => slot(each.name, 'any', mappingsOf(task, each, entities))),
    ...(task.readBack ? [slot(confirmationOf(task), 'bool', yesOrNo(task, confirmationOf(task)))] : []),
  ];
}

function responsesOf(task: WordedTask): Entry[] {
  const placeholders = Object.fromEntries(requiredOf(task).map(({ name }) => [name, `{${name}}`]));
  const ask = (name: string, phrase: Phrase | undefined, options: string = ''): Entry => [
    `utter_ask_${name}`,
    (phrase?.usual ?? []).map((template) => ({ text: render(template, { ...placeholders, options }) })),
  ];
  const done = { text: `${task.title}: ${Object.values(placeholders).join(', ')}.`, custom: { completed: task.name } };
  const refused = { condition: [{ type: 'slot', name: confirmationOf(task), value: false }], text: 'Cancelled.' };
  return [
    ...requiredOf(task).map((slot) =>
      ask(slot.name, task.slotPhrases[slot.name]?.ask, oneOf(choicesOf(slot).map(({ display }) => display))),
    ),
    ...(task.readBack ? [ask(confirmationOf(task), task.phrases.readBack)] : []),
    [`utter_${task.name}_done`, task.readBack ? [refused, done] : [done]],
  ];
}

/** `intents` and `entities` are those of the training data. */
export function domainOf(tasks: WordedTask[], intents: string[], entities: string[]): object {
  const requiredSlots = (task: WordedTask): string[] => [
    ...requiredOf(task).map(({ name }) => name),
    ...(task.readBack ? [confirmationOf(task)] : []),
  ];
  return {
    intents,
    entities,
    slots: Object.fromEntries(tasks.flatMap((task) => slotsOf(task, entities))),
    forms: Object.fromEntries(tasks.map((task) => [formOf(task), { required_slots: requiredSlots(task) }])),
    responses: { ...Object.fromEntries(tasks.flatMap(responsesOf)), utter_default: [{ text: 'How can I help?' }] },
  };
}

export const rulesOf = (tasks: WordedTask[]): object[] =>
  tasks.flatMap((task) => [
    {
      rule: `start ${task.name}`,
      steps: [{ intent: task.name }, { action: formOf(task) }, { active_loop: formOf(task) }],
    },
    {
      rule: `finish ${task.name}`,
      condition: [{ active_loop: formOf(task) }],
      steps: [
        { action: formOf(task) },
        { active_loop: null },
        { slot_was_set: [{ requested_slot: null }] },
        { action: `utter_${task.name}_done` },
      ],
    },
  ]);
