import type { Reading, Utterance } from '../utterance.js';
import { plainWords } from '../words.js';

const PLACES: Record<string, number> = { first: 0, former: 0, second: 1, third: 2, last: -1, latter: -1 };
const POINTING = /^(?:(?:its|it s|it is|i mean) )?(?:the )?(\w+)(?: one)?(?: please)?$/;
/** Enough to take "Spanish" for Spain. */
const STEM = 3;
const NATIONALITY = /(?:ish|an|ese)$/;

/** Which of the offered readings "the second one" or "the Spanish one" means, if just one fits. */
export function pointedAt(offered: readonly Reading[], { text }: Utterance): Reading | undefined {
  const [, word = ''] = POINTING.exec(plainWords(text).join(' ')) ?? [];
  if (Object.hasOwn(PLACES, word)) return offered.at(PLACES[word] as number);
  if (!NATIONALITY.test(word)) return undefined;
  const [only, ...others] = offered.filter(({ display }) =>
    plainWords(display).at(-1)?.startsWith(word.slice(0, STEM)),
  );
  return others.length === 0 ? only : undefined;
}
