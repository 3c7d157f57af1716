import type { FediSpan } from '../fedi/dialogue.js';

/** Replaces the characters from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export function editsOf(text: string, pattern: RegExp, replace: (found: string) => string | undefined): Edit[] {
  return [...text.matchAll(pattern)].flatMap(({ 0: found, index }) => {
    const replacement = replace(found);
    return replacement === undefined ? [] : { start: index, end: index + found.length, text: replacement };
  });
}

/** Of two edits that overlap, keeps the one listed first. Returns them in the order of the text. */
export function withoutOverlaps(edits: Edit[]): Edit[] {
  const kept: Edit[] = [];
  for (const edit of edits) {
    if (kept.every(({ start, end }) => end <= edit.start || edit.end <= start)) kept.push(edit);
  }
  return kept.sort((a, b) => a.start - b.start);
}

export const applyEdits = (text: string, edits: Edit[]): string =>
  edits.reduceRight((edited, { start, end, text: put }) => edited.slice(0, start) + put + edited.slice(end), text);

/** The span in the edited text. One that covered part of an edit covers all of it. */
export function movedSpan(span: FediSpan, edits: Edit[], edited: string): FediSpan {
  const growth = (some: Edit[]): number =>
    some.reduce((all, { start, end, text }) => all + text.length - end + start, 0);
  const from = span.span_character_start_position;
  const to = from + span.span.length;
  const touched = edits.filter(({ start, end }) => start < to && end > from);
  const start = Math.min(from, ...touched.map((edit) => edit.start)) + growth(edits.filter(({ end }) => end <= from));
  const end = Math.max(to, ...touched.map((edit) => edit.end)) + growth(edits.filter((edit) => edit.start < to));
  return { ...span, span: edited.slice(start, end), span_character_start_position: start };
}
