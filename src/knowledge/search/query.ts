import type { Encoder, Encoding } from './encoder.js';
import { termsOf } from './terms.js';

const MAX_TOKENS = 72;

/** Words of a query and how much they count: a story or an earlier question counts for less than the question. */
export interface QueryPart {
  text: string;
  weight: number;
}

export interface Query extends Encoding {
  /** One for each token. */
  weights: number[];
  terms: string[];
}

export async function encodeQuery(encoder: Encoder, parts: QueryPart[]): Promise<Query> {
  const pieces = parts.flatMap(({ text, weight }) => encoder.tokenize(text).map((id) => ({ id, weight })));
  // An overlong turn loses the start of its story first, and of its question only then.
  const kept = new Set(pieces.toSorted((a, b) => a.weight - b.weight).slice(-MAX_TOKENS));
  const tokens = pieces.filter((piece) => kept.has(piece));
  const ids = tokens.map(({ id }) => id);
  return {
    ...(await encoder.encode(ids, 'search')),
    weights: tokens.map(({ weight }) => weight),
    terms: termsOf(parts.map(({ text }) => text).join(' ')).slice(-MAX_TOKENS),
  };
}
