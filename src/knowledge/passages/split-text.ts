export const MAX_PASSAGE_CHARS = 320;
const MIN_PASSAGE_CHARS = 50;
const CLAUSE_CHARS = 210;

const SENTENCE_END = /(?<=[.?!]["”)]?)(?<!\b(?:\p{Lu}|e\.g|i\.e|[Aa]rt|[Nn]o|Mrs?|Ms|Dr|St)\.)\s+(?=["“(]?\p{Lu})/u;
/** Where a long sentence may be cut, the most natural place first. */
const BREAKS = [/(?<=[;:])\s+/, /(?<=,)\s+/, /\s+/];

function joinWhile(parts: string[], belongTogether: (left: string, right: string) => boolean): string[] {
  const joined: string[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (last !== undefined && belongTogether(last, part)) joined[joined.length - 1] = `${last} ${part}`;
    else joined.push(part);
  }
  return joined;
}

/** Cuts a sentence that is too long for one passage into clauses. */
export function clausesOf(sentence: string, level = 0): string[] {
  if (sentence.length <= MAX_PASSAGE_CHARS) return [sentence];
  const pattern = BREAKS[level];
  if (!pattern) return sentence.match(new RegExp(`.{1,${CLAUSE_CHARS}}`, 'gu')) ?? [];
  const parts = sentence.split(pattern).flatMap((part) => clausesOf(part, level + 1));
  return joinWhile(parts, (left, right) => left.length + right.length < CLAUSE_CHARS);
}

/** A paragraph's sentences. One that is too short to stand alone stays with its neighbour. */
export const sentencesOf = (paragraph: string): string[] =>
  joinWhile(
    paragraph.split(SENTENCE_END),
    (left, right) =>
      Math.min(left.length, right.length) < MIN_PASSAGE_CHARS && left.length + right.length < MAX_PASSAGE_CHARS,
  );

/** The start of a text, cut at a word. */
export const shortened = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\s+\S*$/, '')}…`;
