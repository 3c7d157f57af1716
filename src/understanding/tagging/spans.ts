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

/** The runs of neighbouring words with the same tag in `path`, other than 0. */
export function runsOf(text: string, words: readonly Word[], path: readonly number[]): Run[] {
  const runs: Run[] = [];
  words.forEach(({ start, end }, index) => {
    if (!path[index]) return;
    const last = path[index] === path[index - 1] ? runs.at(-1) : undefined;
    if (last) Object.assign(last, { text: text.slice(last.start, end), end: index + 1 });
    else runs.push({ text: text.slice(start, end), start, first: index, end: index + 1 });
  });
  return runs;
}
