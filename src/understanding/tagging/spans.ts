import type { Word } from '../features.js';

export interface Span {
  text: string;
  start: number;
}

/** Neighbouring words, from index `first` up to but not including `end`. */
export interface Run extends Span {
  first: number;
  end: number;
}

export const endOf = ({ start, text }: Span): number => start + text.length;

export const overlap = (one: Span, other: Span): boolean => one.start < endOf(other) && other.start < endOf(one);

export function covering(text: string, one: Span, other: Span): Span {
  const start = Math.min(one.start, other.start);
  return { text: text.slice(start, Math.max(endOf(one), endOf(other))), start };
}

export function argMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if ((values[index] as number) > (values[best] as number)) best = index;
  }
  return best;
}

/** The runs of words whose tag in `path` is not 0. A word joins the run before it where `continues` says so. */
export function runsOf(
  text: string,
  words: readonly Word[],
  path: readonly number[],
  continues: (index: number) => boolean,
): Run[] {
  const runs: Run[] = [];
  words.forEach(({ start, end }, index) => {
    if (!path[index]) return;
    const last = runs.at(-1);
    if (last?.end === index && continues(index))
      Object.assign(last, { text: text.slice(last.start, end), end: index + 1 });
    else runs.push({ text: text.slice(start, end), start, first: index, end: index + 1 });
  });
  return runs;
}

/** The logits are for a word outside a question, first in one, and further inside. */
export function questionSpans(text: string, words: readonly Word[], logits: readonly Float32Array[]): Span[] {
  const path = logits.map(argMax);
  return runsOf(text, words, path, (index) => path[index] === 2)
    .filter((run) => /\S\s+\S/.test(run.text))
    .map((run) => ({ text: run.text, start: run.start }));
}
