import type { Satisfaction } from '../../dialogue/utterance.js';
import { f1, kappa, mean, type Pair, recall } from '../metrics/classification.js';
import { spearman } from '../metrics/spearman.js';

export const RATINGS = [1, 2, 3, 4, 5];
const NEUTRAL = 3;

/** The commonest of some labels; of several, the one that sorts first. */
export function commonest<Label>(labels: readonly Label[]): Label {
  const counts = new Map<Label, number>();
  for (const label of labels.toSorted()) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

export function levelOf(ratings: readonly number[]): Satisfaction['level'] {
  const rating = mean(ratings);
  if (rating === NEUTRAL) return 'neutral';
  return rating < NEUTRAL ? 'low' : 'high';
}

/** As in the paper's scorer, all five ratings count, and one that nobody gave has a recall of 0. */
export const ratingUar = (pairs: Pair<number>[]): number => mean(RATINGS.map((rating) => recall(pairs, rating) || 0));

const dissatisfied = ([got, want]: Pair<number>): Pair<boolean> => [got < NEUTRAL, want < NEUTRAL];

export const ratingFigures = (pairs: Pair<number>[]): Record<string, number> => ({
  uar: ratingUar(pairs),
  kappa: kappa(pairs),
  spearman: spearman(pairs),
  f1: f1(pairs.map(dissatisfied), true),
});
