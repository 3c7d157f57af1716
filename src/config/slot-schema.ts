import { z } from 'zod';
import { SLOT_TYPES } from '../dialogue/slot.js';
import type { Limits, Slot } from '../dialogue/task.js';
import type { Phrases } from '../response/composer/wording.js';
import { PhraseKeySchema, PhraseSchema, Text } from './phrase-schema.js';
import { Option } from './rules.js';

const NUMERIC_TYPES = ['weight', 'money', 'number'];

const SlotPhraseKey = PhraseKeySchema.extract([
  'ask',
  'askAgain',
  'askFallback',
  'value',
  'why',
  'hint',
  'unreadable',
  'notAnOption',
  'tooHigh',
  'tooLow',
]);
type SlotPhraseKey = z.infer<typeof SlotPhraseKey>;

const phraseFields = Object.fromEntries(SlotPhraseKey.options.map((key) => [key, PhraseSchema.optional()]));

const SlotFields = z.strictObject({
  type: z.enum(SLOT_TYPES),
  label: Text.optional(),
  required: z.boolean().default(true),
  options: z.array(Option).min(2, 'a choice needs at least two options').optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  oneOf: z.array(z.number()).min(1).optional(),
  unit: Text.optional(),
  answers: z.strictObject({ yes: Text, no: Text }).default({ yes: 'yes', no: 'no' }),
  directory: z.boolean().default(false),
  identifies: Text.optional(),
  ...(phraseFields as Record<SlotPhraseKey, z.ZodOptional<typeof PhraseSchema>>),
});
export type SlotEntry = z.output<typeof SlotFields>;

function checkSlot(slot: SlotEntry, context: z.RefinementCtx): void {
  const fault = (key: string, message: string): void => context.addIssue({ code: 'custom', path: [key], message });
  if (slot.type === 'choice' && !slot.options) fault('options', 'a choice needs a list of options');
  if (slot.type !== 'choice' && slot.options) fault('options', 'only a slot of type choice has options');
  for (const key of ['min', 'max', 'oneOf', 'unit'] as const) {
    if (slot[key] !== undefined && !NUMERIC_TYPES.includes(slot.type)) {
      fault(key, `applies only to the types ${NUMERIC_TYPES.join(', ')}`);
    }
  }
  if ((slot.min ?? -Infinity) > (slot.max ?? Infinity)) fault('min', 'is above max, so no value would do');
  if (slot.directory && slot.type !== 'person') fault('directory', 'applies only to the type person');
  if (slot.identifies && slot.type !== 'email') fault('identifies', 'applies only to the type email');
}

/** A slot's settings, or just its type. */
export const SlotSchema = z.preprocess(
  (given) => (typeof given === 'string' ? { type: given } : given),
  SlotFields.superRefine(checkSlot),
);

export function toSlot(name: string, entry: SlotEntry, outcomeLimits: Limits = {}): Slot {
  const { type, required, options, min, max, oneOf, unit, answers, directory, identifies } = entry;
  const limits = {
    min,
    oneOf,
    ...outcomeLimits,
    ...(max !== undefined && { max: Math.min(max, outcomeLimits.max ?? max) }),
  };
  const label = entry.label ?? name.replaceAll('_', ' ');
  return { name, type, label, required, options, limits, unit, answers, directory, identifies };
}

export const slotPhrasesOf = (entry: SlotEntry): Phrases =>
  Object.fromEntries(SlotPhraseKey.options.flatMap((key) => (entry[key] ? [[key, entry[key]]] : [])));
