import { inContext } from '../passages/passage.js';
import type { Rerank } from '../reranker.js';
import type { Match } from '../search/search-index.js';

/** A logistic regression on questions about the sample documents: see models/reranker/README.md. */
const WEIGHTS = { bias: -4.15, closeness: 2.8, prominence: 11.5, logit: 0.29 };
const RIVALS = 10;

export interface Ranked extends Match {
  /** How far it stands out from the closest matches. When the documents hold no answer, nothing does. */
  prominence: number;
  /** The cross-encoder's. */
  logit: number;
  /** The log-odds that the passage answers. */
  odds: number;
}

/** How well a passage matches before the cross-encoder has read it, on the scale of a cosine. */
export const closeness = ({ alignment, cosine, lexical }: Match): number =>
  0.8 * alignment + 0.2 * cosine + 0.03 * lexical;

export const closestFirst = (matches: Match[]): Match[] => matches.toSorted((a, b) => closeness(b) - closeness(a));

/** Of passages with the same words, the first. */
function distinctOf(matches: Match[], wordingOf: (text: string) => string): Match[] {
  const wordings = matches.map(({ passage }) => wordingOf(`${passage.lead} ${passage.text}`));
  return matches.filter((_, index) => wordings.indexOf(wordings[index] as string) === index);
}

/** Has the cross-encoder read the first of `matches`, which come closest first. */
export async function rank(rerank: Rerank, question: string, matches: Match[], budget: number): Promise<Ranked[]> {
  // One clause that many products repeat with other figures is one rival, or it could never stand out.
  const rivals = distinctOf(matches, (text) => text.replace(/\d+/g, '')).slice(0, RIVALS);
  const usual = rivals.reduce((sum, match) => sum + closeness(match), 0) / rivals.length;
  const distinct = distinctOf(matches, (text) => text);
  const texts = distinct.map(({ passage }) => inContext(passage));
  const logits = await rerank(question, texts, budget);
  return logits
    .map((logit, index) => {
      const match = distinct[index] as Match;
      const prominence = closeness(match) - usual;
      const evidence = WEIGHTS.closeness * closeness(match) + WEIGHTS.prominence * prominence + WEIGHTS.logit * logit;
      return { ...match, prominence, logit, odds: WEIGHTS.bias + evidence };
    })
    .sort((a, b) => b.odds - a.odds);
}
