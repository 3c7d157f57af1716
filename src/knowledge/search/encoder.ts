import { embedderFile } from '../../inference/embedder.js';
import type { Inference } from '../../inference/pool.js';
import type { Priority } from '../../inference/priority-queue.js';
import { CLS, loadTokenizer, SEP, type Tokenize } from '../../inference/tokenizer.js';
import { WIDTH } from './sign-codes.js';

/** A text's meaning as a whole, and that of each of its tokens in their context. */
export interface Encoding {
  vector: Float32Array;
  tokens: Float32Array;
}

export interface Encoder {
  tokenize: Tokenize;
  encode(ids: number[], priority: Priority): Promise<Encoding>;
}

export function createEncoder(inference: Inference, models: string): Encoder {
  const file = embedderFile(models);
  return {
    tokenize: loadTokenizer(models),
    async encode(ids: number[], priority: Priority): Promise<Encoding> {
      const data = Int32Array.from([CLS, ...ids, SEP]);
      const { vector, tokens } = await inference.run(file, { ids: { data, dims: [1, data.length] } }, priority);
      if (!vector || !tokens) throw new Error(`The embedder ${file} must have outputs named vector and tokens`);
      return { vector: vector.data, tokens: tokens.data.subarray(WIDTH, -WIDTH) };
    },
  };
}
