import { stemmer } from 'stemmer';
import { eng } from 'stopword';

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
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !isStopWord(word)).map(stemmer);
}
