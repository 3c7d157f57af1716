import { distance } from 'fastest-levenshtein';
import { plainWords } from '../../dialogue/words.js';

const MAX_PHRASE_WORDS = 6;

/** One key for every way to space, accent and capitalise a name. */
export const keyOf = (name: string): string => plainWords(name).join('');

export interface Phrase {
  key: string;
  from: number;
  to: number;
}

/** Every run of neighbouring words, longest first. */
export function phrasesOf(words: readonly string[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let length = Math.min(words.length, MAX_PHRASE_WORDS); length > 0; length--) {
    for (let from = 0; from + length <= words.length; from++) {
      phrases.push({ key: words.slice(from, from + length).join(''), from, to: from + length });
    }
  }
  return phrases;
}

const sortedLetters = (word: string): string => [...word].sort().join('');

/** Edits between two spellings, where a swap of two letters counts as one. */
function slipsBetween(typed: string, known: string): number {
  const edits = distance(typed, known);
  return edits === 2 && sortedLetters(typed) === sortedLetters(known) ? 1 : edits;
}

/** The known spelling that `typed` is a typo of. Of two equally near, the earlier wins. */
export function nearestSpelling(typed: string, known: Iterable<string>): string | undefined {
  let nearest: string | undefined;
  let fewest = typed.length < 4 || /\d/.test(typed) ? 0 : typed.length < 9 ? 2 : 3;
  for (const spelling of known) {
    // People rarely slip on the first letter, and without it "mobile" would be a typo of A-mobile.
    if (spelling[0] !== typed[0] || Math.abs(spelling.length - typed.length) >= fewest) continue;
    const slips = slipsBetween(typed, spelling);
    if (slips < fewest) [nearest, fewest] = [spelling, slips];
  }
  return nearest;
}
