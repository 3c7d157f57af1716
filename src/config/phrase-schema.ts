import { z } from 'zod';
import { PHRASES, type PhraseKey } from '../dialogue/statement.js';
import { placeholdersOf } from '../response/composer/template.js';
import { type Phrase, type Phrases, PLACEHOLDERS } from '../response/composer/wording.js';

export const Text = z.string().trim().min(1, 'expected some text');

/** One text or a list of them. */
export const Texts = z.preprocess(
  (given) => (typeof given === 'string' ? [given] : given),
  z.array(Text, 'expected a text or a list of texts; put quotes around a text that starts with { or [').min(1),
);

export const PhraseSchema: z.ZodType<Phrase> = z.preprocess(
  (given) => (typeof given === 'object' && given !== null && !Array.isArray(given) ? given : { usual: given }),
  z.strictObject({
    usual: Texts,
    brief: Texts.optional(),
    plain: Texts.optional(),
    casual: Texts.optional(),
    formal: Texts.optional(),
  }),
);

export const PhraseKeySchema = z.enum(Object.keys(PHRASES) as PhraseKey[]);

type Path = (string | number)[];

export function checkPlaceholders(templates: string[], known: string[], path: Path, context: z.RefinementCtx): void {
  for (const name of new Set(templates.flatMap(placeholdersOf))) {
    if (known.includes(name)) continue;
    const choices = known.map((placeholder) => `{${placeholder}}`).join(', ');
    context.addIssue({ code: 'custom', path, message: `{${name}} is not known here; use one of ${choices}` });
  }
}

/** Reports each placeholder that is neither the phrase's own, a general one, nor among `extra`. */
export function checkPhrases(phrases: Phrases, extra: string[], path: Path, context: z.RefinementCtx): void {
  for (const key of PhraseKeySchema.options) {
    const known = [...PHRASES[key], ...Object.values(PLACEHOLDERS).flat(), ...extra];
    checkPlaceholders(Object.values(phrases[key] ?? {}).flat(), known, [...path, key], context);
  }
}
