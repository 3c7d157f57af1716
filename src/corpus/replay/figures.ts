import { sum } from '../../inference/vectors.js';
import { accuracy, f1, macroF1, mean, type Pair, reported } from '../metrics/classification.js';
import { bleu, wordF1 } from '../metrics/overlap.js';
import type { Outcome } from './goals.js';
import { NONE, type Verdict } from './verdict.js';

/** One signal of each verdict that has it. */
export const signal = <Key extends keyof Verdict>(verdicts: Verdict[], key: Key): NonNullable<Verdict[Key]>[] =>
  verdicts.map((verdict) => verdict[key]).filter((value) => value != null);

const spans = (verdicts: Verdict[], kind: keyof Verdict['spans']): number =>
  sum(verdicts.map((verdict) => verdict.spans[kind]));

const spanF1 = (verdicts: Verdict[], hits: 'matched' | 'exact'): number =>
  (2 * spans(verdicts, hits)) / (spans(verdicts, 'marked') + spans(verdicts, 'found'));

const reacted = ([got, want]: Pair): Pair<boolean> => [got !== NONE, want !== NONE];

/** `docs/replay.md` defines each. */
const METRICS = {
  intentAccuracy: (verdicts) => accuracy(signal(verdicts, 'intent')),
  slotAccuracy: (verdicts) => spans(verdicts, 'matched') / spans(verdicts, 'marked'),
  slotF1: (verdicts) => spanF1(verdicts, 'matched'),
  exactSlotF1: (verdicts) => spanF1(verdicts, 'exact'),
  jointGoalAccuracy: (verdicts) => mean(signal(verdicts, 'goal')),
  inform: (_, outcomes) => mean(outcomes.map(({ inform }) => inform)),
  success: (_, outcomes) => mean(outcomes.map(({ success }) => success)),
  emotionF1: (verdicts) => macroF1(signal(verdicts, 'emotion')),
  feedbackF1: (verdicts) => f1(signal(verdicts, 'reaction').map(reacted), true),
  reactionF1: (verdicts) => macroF1(signal(verdicts, 'reaction'), NONE),
  errorAccuracy: (verdicts) => accuracy(signal(verdicts, 'error')),
  wordF1: (verdicts) => mean(signal(verdicts, 'reply').map(wordF1)),
  bleu: (verdicts) => bleu(signal(verdicts, 'reply')),
  documentAgreement: (verdicts) => mean(signal(verdicts, 'agrees')),
} satisfies Record<string, (verdicts: Verdict[], outcomes: Outcome[]) => number>;

export type Metric = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as Metric[];

/** Each metric from 0 to 1, or null where the recordings give nothing to measure it on. */
export type Figures = { turns: number } & Record<Metric, number | null>;

export function figuresOf(verdicts: Verdict[], outcomes: Outcome[]): Figures {
  const figures = METRIC_NAMES.map((name) => [name, reported(METRICS[name](verdicts, outcomes))]);
  return { turns: verdicts.length, ...Object.fromEntries(figures) };
}
