import type { Passage } from '../passages/passage.js';

export const MAX_EVIDENCE_CHARS = 600;

/** Neighbouring passages of one section, from `first` to `last` inclusive. */
export interface Excerpt {
  first: number;
  last: number;
}

/** An item is never quoted without its lead: "dental care" under "We do not pay for:" would read as a promise. */
export function quote(passages: readonly Passage[], { first, last }: Excerpt): string {
  const quoted = passages.slice(first, last + 1);
  const { lead } = quoted[0] as Passage;
  const texts = quoted.map(({ text, paragraph }, index) => {
    const next = quoted[index + 1];
    const runsOn = next && next.paragraph !== paragraph && /[\p{L}\p{N})]$/u.test(text);
    return runsOn ? `${text}${next.lead ? ';' : '.'}` : text;
  });
  return [lead, ...texts].filter(Boolean).join(' ');
}

/** Quotes passages of one section in their order, with an ellipsis wherever some are left out. */
export function quoteWithGaps(passages: readonly Passage[], positions: readonly number[]): string {
  const excerpts: Excerpt[] = [];
  for (const position of positions.toSorted((a, b) => a - b)) {
    const before = excerpts.at(-1);
    if (before?.last === position - 1) before.last = position;
    else excerpts.push({ first: position, last: position });
  }
  return excerpts.map((excerpt) => quote(passages, excerpt)).join(' … ');
}
