import { sum } from '../../inference/vectors.js';
import { mean, type Pair } from './classification.js';

/** Each value's rank, less the mean rank. Equal values share the mean of their ranks. */
function centredRanks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const rankOf = new Map([...new Set(values)].map((v) => [v, mean([sorted.indexOf(v), sorted.lastIndexOf(v)])]));
  return values.map((value) => (rankOf.get(value) as number) - (values.length - 1) / 2);
}

const dot = (some: number[], others: number[]): number => sum(some.map((value, at) => value * (others[at] as number)));

/** NaN when either side is constant. */
export function spearman(pairs: readonly Pair<number>[]): number {
  const got = centredRanks(pairs.map((pair) => pair[0]));
  const want = centredRanks(pairs.map((pair) => pair[1]));
  return dot(got, want) / Math.sqrt(dot(got, got) * dot(want, want));
}
