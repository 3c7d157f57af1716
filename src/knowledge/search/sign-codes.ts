// A stored vector keeps only the sign of each dimension. At 48 bytes there is room for one for every token of every
// document, and comparing with it takes 48 table look-ups instead of 384 products.

export const WIDTH = 384;
export const CODE_BYTES = WIDTH / 8;
/** Makes a product with signs an estimate of the cosine. */
const SCALE = Math.sqrt(Math.PI / (2 * WIDTH));

/** The codes of vectors laid end to end. */
export function signCodes(vectors: Float32Array): Uint8Array {
  const codes = new Uint8Array(vectors.length / 8);
  for (let index = 0; index < vectors.length; index++) {
    if ((vectors[index] as number) > 0) codes[index >> 3] = (codes[index >> 3] as number) | (1 << (index & 7));
  }
  return codes;
}

/** Compares one vector at a time with many codes. */
export class Probe {
  /** For each byte of a code, the vector's product with each of the 256 sign patterns. */
  readonly #table = new Float32Array(CODE_BYTES * 256);

  aim(vectors: Float32Array, row = 0): this {
    const table = this.#table;
    for (let byte = 0; byte < CODE_BYTES; byte++) {
      const [base, first] = [byte * 256, row * WIDTH + byte * 8];
      let allNegative = 0;
      for (let bit = 0; bit < 8; bit++) allNegative -= (vectors[first + bit] as number) * SCALE;
      table[base] = allNegative;
      for (let bit = 0, filled = 1; bit < 8; bit++, filled *= 2) {
        const flip = 2 * SCALE * (vectors[first + bit] as number);
        for (let pattern = 0; pattern < filled; pattern++) {
          table[base + filled + pattern] = (table[base + pattern] as number) + flip;
        }
      }
    }
    return this;
  }

  cosine(codes: Uint8Array, offset: number): number {
    const table = this.#table;
    let sum = 0;
    for (let byte = 0; byte < CODE_BYTES; byte++)
      sum += table[(byte << 8) | (codes[offset + byte] as number)] as number;
    return sum;
  }

  closest(codes: Uint8Array, start: number): number {
    let best = -1;
    for (let offset = start; offset < codes.length; offset += CODE_BYTES)
      best = Math.max(best, this.cosine(codes, offset));
    return best;
  }
}
