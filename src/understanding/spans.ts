import type { Word } from './features.js';

export interface Span {
  text: string;
  start: number;
}

export interface TaggedSpan extends Span {
  tag: string;
}

/** In logits. It keeps a name whole where the model wavers between guest and host in the middle of it. */
const SWITCH_COST = 2.5;
/** In logits. Characters written together, as in an e-mail address or "7.25", tend to belong together. */
const SPLIT_COST = 1.5;

const argMax = (values: ArrayLike<number>): number => Array.from(values).indexOf(Math.max(...Array.from(values)));

/** The likeliest tag of each word, given the cost of a change between neighbours. Tag 0 is no slot. */
function bestPath(text: string, words: readonly Word[], logits: readonly Float32Array[]): number[] {
  let scores: number[] = [];
  const cameFrom = words.map((word, index) => {
    const joined =
      words[index - 1]?.end === word.start && /^\S[\p{L}\p{N}]|^[\p{L}\p{N}]/u.test(text.slice(word.start));
    const [edgeCost, leader] = [joined ? SPLIT_COST : 0, argMax(scores)];
    const scoreVia = (from: number, tag: number): number =>
      (scores[from] ?? 0) - (from === tag || index === 0 ? 0 : from && tag ? SWITCH_COST : edgeCost);
    const emitted = Array.from(logits[index] ?? []);
    const sources = emitted.map((_, tag) =>
      [0, Math.max(leader, 0)].reduce((best, from) => (scoreVia(from, tag) > scoreVia(best, tag) ? from : best), tag),
    );
    scores = emitted.map((logit, tag) => logit + scoreVia(sources[tag] ?? tag, tag));
    return sources;
  });
  let tag = argMax(scores);
  return cameFrom
    .reverse()
    .map((sources) => {
      const here = tag;
      tag = sources[here] ?? 0;
      return here;
    })
    .reverse();
}

/** Joins each word to the run before it where `continues` says so, leaving out words that are not `inside`. */
function runsOf(
  text: string,
  words: readonly Word[],
  inside: (index: number) => boolean,
  continues: (index: number) => boolean,
): (Span & { first: number })[] {
  const runs: (Span & { first: number })[] = [];
  words.forEach(({ start, end }, index) => {
    if (!inside(index)) return;
    const last = runs.at(-1);
    if (last && inside(index - 1) && continues(index)) last.text = text.slice(last.start, end);
    else runs.push({ text: text.slice(start, end), start, first: index });
  });
  return runs;
}

export function slotSpans(
  text: string,
  words: readonly Word[],
  logits: readonly Float32Array[],
  tags: readonly string[],
): TaggedSpan[] {
  const path = bestPath(text, words, logits);
  return runsOf(
    text,
    words,
    (index) => Boolean(path[index]),
    (index) => path[index] === path[index - 1],
  )
    .filter((run) => /[\p{L}\p{N}]/u.test(run.text))
    .map(({ first, ...span }) => ({ ...span, tag: tags[path[first] ?? 0] ?? '' }));
}

/** The logits are for a word outside a question, first in one, and further inside. */
export function questionSpans(text: string, words: readonly Word[], logits: readonly Float32Array[]): Span[] {
  const path = logits.map(argMax);
  return runsOf(
    text,
    words,
    (index) => Boolean(path[index]),
    (index) => path[index] === 2,
  )
    .filter((run) => /\S\s+\S/.test(run.text))
    .map(({ first, ...span }) => span);
}
