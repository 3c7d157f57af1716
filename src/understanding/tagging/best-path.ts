import type { Word } from '../features.js';
import { argMax } from './spans.js';

/** In logits. It keeps a name whole where the model wavers between guest and host in the middle of it. */
const SWITCH_COST = 3;
/** In logits. Characters written together, as in an e-mail address or "7.25", tend to belong together. */
const SPLIT_COST = 1.5;
/** In logits. A rare word straight after a name tends to be the rest of it. */
const SHORTENED_NAME_COST = 3;
const SPACED_WORD = /^ \p{L}+$/u;
const NOT_CLOSING_PUNCTUATION = /^\S?[\p{L}\p{N}]/u;

/** Viterbi: the likeliest tag of each word, given the cost of a change between neighbours. Tag 0 is no slot. */
export function bestPath(
  text: string,
  words: readonly Word[],
  logits: readonly number[][],
  isName: (tag: number) => boolean,
): number[] {
  let scores: number[] = [];
  const cameFrom = words.map(({ start, end, rare }, index) => {
    const joined = words[index - 1]?.end === start && NOT_CLOSING_PUNCTUATION.test(text.slice(start, start + 2));
    const continuesName = rare && SPACED_WORD.test(text.slice(words[index - 1]?.end, end));
    const costOf = (from: number, to: number): number => {
      if (from === to || index === 0) return 0;
      if (from && to) return SWITCH_COST;
      if (joined) return SPLIT_COST;
      return continuesName && isName(from) ? SHORTENED_NAME_COST : 0;
    };
    const via = (from: number, to: number): number => (scores[from] ?? 0) - costOf(from, to);
    const leader = argMax(scores);
    const emitted = logits[index] ?? [];
    const sources = emitted.map((_, to) =>
      [0, leader].reduce((best, from) => (via(from, to) > via(best, to) ? from : best), to),
    );
    scores = emitted.map((logit, to) => logit + via(sources[to] ?? to, to));
    return sources;
  });
  const path = [argMax(scores)];
  for (const sources of cameFrom.slice(1).reverse()) path.push(sources[path.at(-1) ?? 0] ?? 0);
  return path.reverse();
}
