import { sum } from '../../inference/vectors.js';

/** A predicted label and the right one. */
export type Pair<Label = string> = readonly [got: Label, want: Label];

/** NaN when there is nothing to average. */
export const mean = (values: readonly (number | boolean)[]): number => sum(values.map(Number)) / values.length;

const labelsOf = <Label>(pairs: readonly Pair<Label>[]): Label[] => [...new Set(pairs.map(([, want]) => want))];

function tally<Label>(pairs: readonly Pair<Label>[], label: Label): Record<'hits' | 'claimed' | 'present', number> {
  const counts = { hits: 0, claimed: 0, present: 0 };
  for (const [got, want] of pairs) {
    if (got === label) counts.claimed++;
    if (want === label) counts.present++;
    if (got === label && want === label) counts.hits++;
  }
  return counts;
}

export const accuracy = <Label>(pairs: readonly Pair<Label>[]): number =>
  mean(pairs.map(([got, want]) => got === want));

export function f1<Label>(pairs: readonly Pair<Label>[], label: Label): number {
  const { hits, claimed, present } = tally(pairs, label);
  return (2 * hits) / (claimed + present);
}

/** The mean F1 of the labels that are right somewhere. */
export const macroF1 = <Label>(pairs: readonly Pair<Label>[], except?: Label): number =>
  mean(labelsOf(pairs).flatMap((label) => (label === except ? [] : f1(pairs, label))));

export function recall<Label>(pairs: readonly Pair<Label>[], label: Label): number {
  const { hits, present } = tally(pairs, label);
  return hits / present;
}

/** Unweighted average recall, over the labels that are right somewhere. */
export const uar = <Label>(pairs: readonly Pair<Label>[]): number =>
  mean(labelsOf(pairs).map((label) => recall(pairs, label)));

/** Cohen's kappa, unweighted. */
export function kappa<Label>(pairs: readonly Pair<Label>[]): number {
  const tallies = labelsOf(pairs).map((label) => tally(pairs, label));
  const chance = sum(tallies.map(({ claimed, present }) => claimed * present)) / pairs.length ** 2;
  return (accuracy(pairs) - chance) / (1 - chance);
}

export interface Confusion {
  labels: string[];
  /** A row for each right label, a column for each predicted one. */
  counts: number[][];
}

export function confusion(pairs: readonly Pair[]): Confusion {
  const labels = [...new Set(pairs.flat())].sort();
  const counts = labels.map((right) => {
    const row = pairs.filter(([, want]) => want === right);
    return labels.map((label) => tally(row, label).claimed);
  });
  return { labels, counts };
}

/** A figure as it is reported: null when nothing defines it. */
export const reported = (figure: number): number | null => (Number.isNaN(figure) ? null : figure);
