import { z } from 'zod';
import { QUESTION_SLOT } from '../dialogue/labels.js';
import type { Outcome } from '../dialogue/outcomes/outcome.js';
import { choicesOf } from '../dialogue/task.js';
import { oneOf, uncapitalised } from '../response/composer/template.js';
import { PLACEHOLDERS, type WordedTask } from '../response/composer/wording.js';
import { checkPhrases, checkPlaceholders, PhraseKeySchema, PhraseSchema, Text, Texts } from './phrase-schema.js';
import { SlotSchema, slotPhrasesOf, toSlot } from './slot-schema.js';

const OUTCOME_NAMES = ['request', 'parcelAdvice', 'ticket', 'order', 'visit', 'checkOut'] as const;
export type Outcomes = Record<(typeof OUTCOME_NAMES)[number], Outcome>;

const MIN_EXAMPLES = 3;
const RESERVED_SLOTS = ['confirm', 'task', QUESTION_SLOT, 'constructor'];
export const NAME_PATTERN = /^[a-z][a-z0-9_]*$/;

const TaskFields = z.strictObject({
  title: Text,
  position: z.number().default(Number.MAX_SAFE_INTEGER),
  examples: z.array(Text).default([]),
  afterwards: z.array(Text).default([]),
  partOf: Text.optional(),
  startedBy: z.literal('check_out').optional(),
  outcome: z.enum(OUTCOME_NAMES).default('request'),
  readBack: z.boolean().optional(),
  counterService: Text.optional(),
  slots: z.record(z.string(), SlotSchema).default({}),
  wording: z.partialRecord(PhraseKeySchema, PhraseSchema).default({}),
  facts: z.array(z.strictObject({ questions: Texts, answer: Texts })).default([]),
});
type TaskEntry = z.output<typeof TaskFields>;

function checkStructure(task: TaskEntry, outcome: Outcome, context: z.RefinementCtx): void {
  const fault = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message });
  if (!task.partOf !== !task.startedBy) fault(['partOf'], 'partOf and startedBy go together');
  if (!task.partOf && task.examples.length < MIN_EXAMPLES) {
    fault(['examples'], `give about ten sentences that ask for this task, and at least ${MIN_EXAMPLES}`);
  }
  if (outcome.binding && task.readBack === false)
    fault(['readBack'], `the outcome ${task.outcome} is always read back`);
  for (const [name, type] of Object.entries(outcome.needs)) {
    if (task.slots[name]?.required && task.slots[name].type === type) continue;
    fault(['slots'], `the outcome ${task.outcome} needs a required slot named ${name}, of type ${type}`);
  }
  for (const [name, { identifies }] of Object.entries(task.slots)) {
    if (!NAME_PATTERN.test(name)) fault(['slots', name], 'name a slot with small letters, digits and underscores');
    if (RESERVED_SLOTS.includes(name)) fault(['slots', name], 'this name is reserved; choose another');
    if (identifies && !task.slots[identifies]?.directory) {
      fault(['slots', name, 'identifies'], 'expected the name of a slot that has directory: true');
    }
  }
}

function checkWording(task: TaskEntry, outcome: Outcome, context: z.RefinementCtx): void {
  const slots = Object.keys(task.slots).flatMap((name) => [name, `${name}_options`]);
  const known = [...slots, ...(outcome.provides ?? []), ...Object.keys(outcome.facts ?? {})];
  checkPhrases(task.wording, known, ['wording'], context);
  for (const [name, slot] of Object.entries(task.slots)) {
    checkPhrases(slotPhrasesOf(slot), known, ['slots', name], context);
  }
  for (const [index, { answer }] of task.facts.entries()) {
    checkPlaceholders(answer, [...known, ...PLACEHOLDERS.task], ['facts', index, 'answer'], context);
  }
  // A yes to a read-back stands for every value that the outcome acts on, so each has to be in it.
  const acted = outcome.binding ? Object.keys(outcome.needs) : [];
  for (const template of Object.values(task.wording.readBack ?? {}).flat()) {
    const missing = template.includes('{summary}') ? undefined : acted.find((name) => !template.includes(`{${name}}`));
    if (missing)
      context.addIssue({ code: 'custom', path: ['wording', 'readBack'], message: `has to say {${missing}}` });
  }
}

function toTask(name: string, task: TaskEntry, outcome: Outcome): WordedTask {
  const entries = Object.entries(task.slots);
  const slots = entries.map(([slot, entry]) => toSlot(slot, entry, outcome.limits?.[slot]));
  const options = slots.map((slot) => [`${slot.name}_options`, oneOf(choicesOf(slot).map(({ display }) => display))]);
  return {
    name,
    title: task.title,
    position: task.position,
    examples: task.examples,
    afterwards: task.afterwards,
    intent: task.partOf ?? name,
    startedBy: task.startedBy,
    slots,
    readBack: task.readBack ?? outcome.binding ?? task.outcome === 'request',
    outcome,
    counterService: task.counterService,
    phrases: task.wording,
    slotPhrases: Object.fromEntries(entries.map(([slot, entry]) => [slot, slotPhrasesOf(entry)])),
    facts: task.facts,
    constants: { ...Object.fromEntries(options), ...outcome.facts, goal: uncapitalised(task.title) },
  };
}

export const taskSchema = (name: string, outcomes: Outcomes): z.ZodType<WordedTask> =>
  TaskFields.superRefine((task, context) => {
    checkStructure(task, outcomes[task.outcome], context);
    checkWording(task, outcomes[task.outcome], context);
  }).transform((task) => toTask(name, task, outcomes[task.outcome]));
