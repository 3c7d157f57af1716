import { sum } from '../../inference/vectors.js';

export const HEADS = ['human_vs_rand', 'human_vs_machine', 'updown', 'depth', 'width'] as const;
export type Head = (typeof HEADS)[number];
export type ByHead = Partial<Record<Head, number>>;

/** One model's scores of each reply to a context, from 0 to 1. */
export type Scorer = (context: readonly string[], replies: readonly string[]) => Promise<ByHead[]>;

export const totalWeight = (weights: ByHead, heads: readonly Head[]): number =>
  sum(heads.map((head) => weights[head] ?? 0));

/** A factor with no head of its own is left out of the product. */
function weightedMean(scores: ByHead, weights: ByHead): number {
  const heads = HEADS.filter((head) => head in scores);
  const total = totalWeight(weights, heads);
  const weighted = sum(heads.map((head) => (scores[head] ?? 0) * (weights[head] ?? 0)));
  // Dividing by a negative total would turn a penalty, such as `width` alone, into a reward.
  return total === 0 ? 1 : weighted / Math.abs(total);
}

/** DialogRPT's ensemble. */
export const finalScore = (scores: ByHead, weights: { prior: ByHead; cond: ByHead }): number =>
  weightedMean(scores, weights.prior) * weightedMean(scores, weights.cond);
