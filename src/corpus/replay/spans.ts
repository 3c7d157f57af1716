import type { Turn } from '../../contract/turn.js';
import type { FediSpan } from '../fedi/dialogue.js';
import { wordsOf } from '../metrics/overlap.js';

export type FoundSpan = Turn['slots'][number];

export const sameWords = (found: FoundSpan, marked: FediSpan): boolean =>
  wordsOf(found.text).join('') === wordsOf(marked.span).join('');

/** The same slot, in the same words or over at least half of the shorter span: "to Lyon" gives what "Lyon" does. */
export function matches(found: FoundSpan, marked: FediSpan): boolean {
  if (found.name !== marked.span_type) return false;
  const start = marked.span_character_start_position;
  const shared = Math.min(found.start + found.text.length, start + marked.span.length) - Math.max(found.start, start);
  return sameWords(found, marked) || (start >= 0 && 2 * shared >= Math.min(found.text.length, marked.span.length));
}

/** Pairs each marked span with a found one that matches it, using none twice. */
export function matchSpans(found: readonly FoundSpan[], marked: readonly FediSpan[]): [FoundSpan, FediSpan][] {
  const left = [...found];
  return marked.flatMap((span) => {
    const at = left.findIndex((candidate) => matches(candidate, span));
    return at < 0 ? [] : left.splice(at, 1).map((match): [FoundSpan, FediSpan] => [match, span]);
  });
}
