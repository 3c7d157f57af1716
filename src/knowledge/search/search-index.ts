import { setImmediate as nextTick } from 'node:timers/promises';
import type { IndexedPassage } from '../indexing/index-document.js';
import type { Source } from '../passages/passage.js';
import { LexicalIndex } from './lexical-index.js';
import type { Query } from './query.js';
import { CODE_BYTES, Probe } from './sign-codes.js';
import { topPositions } from './top-positions.js';

const DENSE_MATCHES = 50;
const LEXICAL_MATCHES = 15;
const PASSAGES_A_TICK = 500;
const SAMPLE_PASSAGES = 16;
const RARITY = 4;
/** The credit for a token that is matched elsewhere in the passage's document. */
const DOCUMENT_SHARE = 0.3;

export interface Match {
  position: number;
  passage: IndexedPassage;
  /** Of the query and the passage as wholes. */
  cosine: number;
  /** The mean, over the query's tokens, of the cosine with the passage's closest token. */
  alignment: number;
  /** BM25, as a share of what a passage with every term of the query would get. */
  lexical: number;
}

/** An index never changes: a new one is built beside it and takes its place when whole. */
export class SearchIndex {
  readonly passages: readonly IndexedPassage[];
  readonly lexical = new LexicalIndex();
  readonly #vectors: Uint8Array;
  readonly #sample: IndexedPassage[];
  readonly #probe = new Probe();

  private constructor(passages: IndexedPassage[]) {
    this.passages = passages;
    this.#vectors = new Uint8Array(passages.length * CODE_BYTES);
    const stride = Math.ceil(passages.length / SAMPLE_PASSAGES);
    this.#sample = passages.filter((_, position) => position % stride === 0);
  }

  /** Builds in slices, so that conversations go on meanwhile. */
  static async of(passages: IndexedPassage[]): Promise<SearchIndex> {
    const index = new SearchIndex(passages);
    for (const [position, { codes, terms }] of passages.entries()) {
      index.#vectors.set(codes.subarray(0, CODE_BYTES), position * CODE_BYTES);
      index.lexical.add(terms.split(' '));
      if ((position + 1) % PASSAGES_A_TICK === 0) await nextTick();
    }
    return index;
  }

  /** The passages nearest in meaning and in wording, each then compared token by token. */
  search(query: Query, admits: (passage: IndexedPassage) => boolean): Match[] {
    const probe = this.#probe.aim(query.vector);
    const cosines = new Float32Array(this.passages.length);
    for (let position = 0; position < cosines.length; position++) {
      cosines[position] = probe.cosine(this.#vectors, position * CODE_BYTES);
    }
    const bm25 = this.lexical.scores(query.terms);
    const ideal = [...new Set(query.terms)].reduce((sum, term) => sum + this.lexical.rarity(term), 0) || 1;

    const at = (position: number): IndexedPassage => this.passages[position] as IndexedPassage;
    const admitsAt = (position: number): boolean => admits(at(position));
    const positions = new Set([
      ...topPositions(cosines, DENSE_MATCHES, admitsAt),
      ...topPositions(bm25, LEXICAL_MATCHES, admitsAt),
    ]);
    const matches = [...positions].map((position) => ({
      position,
      passage: at(position),
      cosine: cosines[position] as number,
      alignment: 0,
      lexical: (bm25[position] as number) / ideal,
    }));
    this.#align(query, matches);
    return matches;
  }

  #align(query: Query, matches: Match[]): void {
    let total = 0;
    for (const [row, given] of query.weights.entries()) {
      const probe = this.#probe.aim(query.tokens, row);
      const closestIn = ({ codes }: IndexedPassage): number => probe.closest(codes, CODE_BYTES);
      // A token that any passage matches, such as "my" or "insurance", says little about which one answers.
      const usual = this.#sample.reduce((sum, passage) => sum + closestIn(passage), 0) / this.#sample.length;
      const weight = given * Math.exp(-RARITY * usual);
      total += weight;

      const closest = matches.map(({ passage }) => closestIn(passage));
      const inDocument = new Map<Source, number>();
      for (const [at, { passage }] of matches.entries()) {
        inDocument.set(passage.source, Math.max(closest[at] as number, inDocument.get(passage.source) ?? -1));
      }
      for (const [at, match] of matches.entries()) {
        const nearby = inDocument.get(match.passage.source) as number;
        match.alignment += weight * ((1 - DOCUMENT_SHARE) * (closest[at] as number) + DOCUMENT_SHARE * nearby);
      }
    }
    for (const match of matches) match.alignment /= total;
  }
}
