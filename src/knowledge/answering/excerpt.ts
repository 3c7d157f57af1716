import { inSameSection, type Passage } from '../passages/passage.js';

export const MAX_EVIDENCE_CHARS = 600;

/** Neighbouring passages of one section, from `first` to `last` inclusive. */
export interface Excerpt {
  first: number;
  last: number;
}

export const holds = ({ first, last }: Excerpt, position: number): boolean => first <= position && position <= last;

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

/** Widens a passage to as much of its section as evidence may hold, towards the neighbours that matter more. */
export function excerptAround(
  passages: readonly Passage[],
  position: number,
  worth: (position: number) => number,
  taken: readonly Excerpt[],
): Excerpt {
  let excerpt = { first: position, last: position };
  for (;;) {
    const { first, last } = excerpt;
    const wider = [last + 1, first - 1]
      .filter((next) => inSameSection(passages[position] as Passage, passages[next]))
      .filter((next) => !taken.some((other) => holds(other, next)))
      .sort((a, b) => worth(b) - worth(a))
      .map((next) => ({ first: Math.min(first, next), last: Math.max(last, next) }))
      .find((option) => quote(passages, option).length <= MAX_EVIDENCE_CHARS);
    if (!wider) return excerpt;
    excerpt = wider;
  }
}
