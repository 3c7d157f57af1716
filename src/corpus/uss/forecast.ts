import type { HistoryTurn } from '../../contract/turn.js';
import { sum } from '../../inference/vectors.js';
import { kappa, mean, type Pair } from '../metrics/classification.js';
import { Vocabulary } from './features.js';
import { fitLinearModel, type LinearModel, type Schedule } from './linear-model.js';
import { commonest, RATINGS, ratingUar } from './ratings.js';
import type { RatedDialogue, RatedTurn } from './read-uss.js';

export const FOLDS = 4;
// Ratings are noisy, so they are learned slowly.
const RATING_SCHEDULE: Schedule = { epochs: 3, rate: 0.012, damping: 0.3 };
const ACTION_SCHEDULE: Schedule = { epochs: 2, rate: 0.05, damping: 0.3 };

/** For each cut between two ratings, the shares of forecasts that are tried below it. The middle cuts come first. */
const CUTS = [
  [0.08, 0.04, 0.06, 0.1, 0.13, 0.16],
  [0.88, 0.94, 0.91, 0.85, 0.8, 0.75],
  [0, 0.005, 0.01, 0.02],
  [1, 0.995, 0.99, 0.98],
];

export type Forecast<Label> = (history: readonly HistoryTurn[]) => Label;

const expectedRating = (model: LinearModel, features: number[]): number =>
  sum(model(features).map((probability, at) => probability * (at + 1)));

const ratingAt = (cuts: number[], score: number): number => 1 + cuts.filter((cut) => score >= cut).length;

const rated = (scored: Pair<number>[], cuts: number[]): Pair<number>[] =>
  scored.map(([score, want]) => [ratingAt(cuts, score), want]);

/** Most turns are rated 3, so rounding would forecast nothing else. Each cut in turn moves to the best UAR + kappa. */
function chooseCuts(scored: Pair<number>[]): number[] {
  const scores = scored.map(([score]) => score).sort((a, b) => a - b);
  const cutAt = (share: number): number => (share > 0 ? (scores[Math.floor(share * scores.length)] ?? Infinity) : 0);
  let best = { cuts: CUTS.map(([share = 0]) => cutAt(share)), merit: -Infinity };
  for (const [index, shares] of CUTS.entries()) {
    for (const share of shares) {
      const cuts = best.cuts.with(index, cutAt(share));
      const pairs = rated(scored, cuts);
      const merit = ratingUar(pairs) + kappa(pairs);
      if (merit > best.merit) best = { cuts, merit };
    }
  }
  return best.cuts;
}

/**
 * Forecasts the majority rating by the mean of one model for each fold, fitted to every rater's rating.
 * `heldOut` pairs each training line's forecast, by the model that did not see its dialogue, with its majority rating.
 */
export function fitRatingForecast(train: RatedDialogue[]): { forecast: Forecast<number>; heldOut: Pair<number>[] } {
  const vocabulary = new Vocabulary();
  const examples = train.flatMap((turns, index) =>
    turns.map(({ history, ratings }) => ({
      fold: index % FOLDS,
      features: vocabulary.learn(history),
      target: RATINGS.map((rating) => mean(ratings.map((given) => given === rating))),
      majority: commonest(ratings),
    })),
  );
  const models = Array.from({ length: FOLDS }, (_, left) => {
    const seen = examples.filter(({ fold }) => fold !== left);
    return fitLinearModel(seen, vocabulary.size, RATING_SCHEDULE);
  });
  const scored = examples.map(
    ({ fold, features, majority }): Pair<number> => [expectedRating(models[fold] as LinearModel, features), majority],
  );
  const cuts = chooseCuts(scored);
  const forecast: Forecast<number> = (history) => {
    const features = vocabulary.read(history);
    return ratingAt(cuts, mean(models.map((model) => expectedRating(model, features))));
  };
  return { forecast, heldOut: rated(scored, cuts) };
}

export function fitActionForecast(train: RatedTurn[]): Forecast<string> {
  const vocabulary = new Vocabulary();
  const actions = [...new Set(train.map(({ action }) => action))];
  const examples = train.map(({ history, action }) => ({
    features: vocabulary.learn(history),
    target: actions.map((each) => Number(each === action)),
  }));
  const model = fitLinearModel(examples, vocabulary.size, ACTION_SCHEDULE);
  return (history) => {
    const probabilities = model(vocabulary.read(history));
    return actions[probabilities.indexOf(Math.max(...probabilities))] as string;
  };
}
