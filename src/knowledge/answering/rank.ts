import { sigmoid } from '../../inference/vectors.js';
import { inContext } from '../passages/passage.js';
import type { Rerank } from '../reranker.js';
import type { Match } from '../search/search-index.js';

export interface Ranked extends Match {
  /** The cross-encoder's. */
  logit: number;
  /** From 0 to 1: how likely the passage is to answer. */
  score: number;
}

/** How well a passage matches before the cross-encoder has read it, on the scale of a cosine. */
export const closeness = ({ alignment, cosine, lexical }: Match): number =>
  0.8 * alignment + 0.2 * cosine + 0.03 * lexical;

const scoreOf = (match: Match, logit: number): number => sigmoid(20 * (closeness(match) - 0.5) + 0.15 * logit);

export const closestFirst = (matches: Match[]): Match[] => matches.toSorted((a, b) => closeness(b) - closeness(a));

/** Has the cross-encoder read the closest matches. Text that several documents repeat is read once. */
export async function rank(rerank: Rerank, question: string, matches: Match[], budget: number): Promise<Ranked[]> {
  const wordings = matches.map(({ passage }) => `${passage.lead} ${passage.text}`);
  const distinct = matches.filter((_, index) => wordings.indexOf(wordings[index] as string) === index);
  const texts = distinct.map(({ passage }) => inContext(passage));
  const logits = await rerank(question, texts, budget);
  return logits
    .map((logit, index) => {
      const match = distinct[index] as Match;
      return { ...match, logit, score: scoreOf(match, logit) };
    })
    .sort((a, b) => b.score - a.score);
}
