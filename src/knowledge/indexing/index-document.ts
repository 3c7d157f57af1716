import { cutPassages } from '../passages/cut-passages.js';
import { inContext, type Passage } from '../passages/passage.js';
import type { Outline } from '../reading/outline.js';
import type { Encoder } from '../search/encoder.js';
import { signCodes } from '../search/sign-codes.js';
import { termsOf } from '../search/terms.js';

const MAX_TOKENS = 160;
/** Enough to keep every worker busy, and few enough that a long document does not flood the queue. */
const PASSAGES_AT_ONCE = 8;

/** A passage with all that search needs of it. It follows from one file alone, so it can be cached. */
export interface IndexedPassage extends Passage {
  /** Joined by spaces: one string takes far less memory than many. */
  terms: string;
  /** The sign code of the whole, then one for each token. */
  codes: Uint8Array;
}

async function indexPassage(encoder: Encoder, passage: Passage): Promise<IndexedPassage> {
  const text = inContext(passage);
  const { vector, tokens } = await encoder.encode(encoder.tokenize(text).slice(0, MAX_TOKENS), 'indexing');
  return { ...passage, terms: termsOf(text).join(' '), codes: Buffer.concat([signCodes(vector), signCodes(tokens)]) };
}

export async function indexDocument(
  encoder: Encoder,
  name: string,
  outline: Outline,
  onProgress?: () => void,
): Promise<IndexedPassage[]> {
  const passages = cutPassages(name, outline);
  const indexed: IndexedPassage[] = [];
  for (let start = 0; start < passages.length; start += PASSAGES_AT_ONCE) {
    const some = passages.slice(start, start + PASSAGES_AT_ONCE);
    indexed.push(...(await Promise.all(some.map((passage) => indexPassage(encoder, passage)))));
    onProgress?.();
  }
  return indexed;
}
