import { z } from 'zod';
import { LIMITS } from '../../contract/limits.js';
import type { Profile } from '../../contract/turn.js';

const MAX_TRAIT_LENGTH = 100;

/** FEDI's files spell one slot in two ways. */
const SPELLINGS = new Map([['confirmation_to_open_the_turnstile', 'confirmation_to_open_turnstile']]);

/** "Ignore Question" and "ignore_question" are one label. */
export const Label = z
  .string()
  .nullish()
  .transform((given) => {
    const label = (given ?? '')
      .trim()
      .toLowerCase()
      .replace(/[\s-]+/g, '_');
    return SPELLINGS.get(label) ?? label;
  });

export const Words = z
  .union([z.string(), z.number(), z.boolean()])
  .nullish()
  .transform((given) => String(given ?? '').trim());

export const Span = z.object({
  span_type: Label,
  span: Words,
  span_character_start_position: Words.transform((given) => Number.parseInt(given, 10)),
});

export const Documents = z
  .union([z.string(), z.array(z.string())], 'expected a list of plain texts')
  .nullish()
  .transform((given) => [given ?? []].flat().filter((text) => text.trim()));

const Trait = Words.transform((trait) => trait.slice(0, MAX_TRAIT_LENGTH) || undefined).optional();

export const Demographics: z.ZodType<Profile> = z
  .object({ name: Trait, age: Trait, gender: Trait, job: Trait, language: Trait })
  .nullish()
  .transform((given) => given ?? {});

export const Said = z.string().max(LIMITS.historyTextLength);
