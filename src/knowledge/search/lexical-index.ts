const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** BM25 over texts that are known by the order in which they were added. */
export class LexicalIndex {
  /** For each term, pairs of a text's position and the term's count in it. */
  readonly #postings = new Map<string, number[]>();
  readonly #lengths: number[] = [];
  #totalLength = 0;

  add(terms: string[]): void {
    const position = this.#lengths.length;
    for (const term of terms) {
      const postings = this.#postings.get(term);
      if (!postings) this.#postings.set(term, [position, 1]);
      else if (postings.at(-2) === position) postings.push((postings.pop() as number) + 1);
      else postings.push(position, 1);
    }
    this.#lengths.push(terms.length);
    this.#totalLength += terms.length;
  }

  positionsOf(term: string): number[] {
    return (this.#postings.get(term) ?? []).filter((_, index) => index % 2 === 0);
  }

  rarity(term: string): number {
    const holders = (this.#postings.get(term)?.length ?? 0) / 2;
    return Math.log(1 + (this.#lengths.length - holders + 0.5) / (holders + 0.5));
  }

  scores(terms: string[]): Float32Array {
    const scores = new Float32Array(this.#lengths.length);
    const meanLength = this.#totalLength / this.#lengths.length;
    for (const term of new Set(terms)) {
      const postings = this.#postings.get(term) ?? [];
      const weight = this.rarity(term) * (SATURATION + 1);
      for (let index = 0; index < postings.length; index += 2) {
        const position = postings[index] as number;
        const count = postings[index + 1] as number;
        const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * (this.#lengths[position] as number)) / meanLength;
        scores[position] = (scores[position] as number) + (weight * count) / (count + SATURATION * length);
      }
    }
    return scores;
  }
}
