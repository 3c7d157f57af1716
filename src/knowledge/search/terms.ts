import { stemmer } from 'stemmer';
import { eng } from 'stopword';
import { plainWords } from '../../dialogue/words.js';

const STOP_WORDS = new Set([
  ...eng,
  'will',
  'does',
  'when',
  'why',
  'so',
  'no',
  'not',
  'its',
  's',
  't',
  'm',
  've',
  'll',
  'd',
]);

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);

/** The stems of a text's content words, which is what lexical search compares. */
export function termsOf(text: string): string[] {
  return plainWords(text)
    .filter((word) => !isStopWord(word))
    .map(stemmer);
}
