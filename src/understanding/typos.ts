import { LRUCache } from 'lru-cache';
import type { Tokenize } from '../inference/tokenizer.js';
import { nearestSpelling } from './slots/spelling.js';

const REMEMBERED_WORDS = 20_000;
/** A capital marks a name, which is no typo however rare it is. */
const MAY_BE_MISTYPED = /^[a-z]{4,20}$/;

/** Tokenizes one word, as the common word that it is a typo of: the pieces of "exprss" mean nothing to the model. */
export function forgivingTokenizer(tokenize: Tokenize, commonWords: readonly string[]): Tokenize {
  const idsOf = new LRUCache<string, number[]>({
    max: REMEMBERED_WORDS,
    memoMethod(word): number[] {
      const ids = tokenize(word);
      const meant = ids.length > 1 && MAY_BE_MISTYPED.test(word) ? nearestSpelling(word, commonWords) : undefined;
      return meant ? tokenize(meant) : ids;
    },
  });
  // Numbers are not remembered: they are personal, and seldom come twice.
  return (word) => (/\d/.test(word) ? tokenize(word) : idsOf.memo(word));
}
