import { join } from 'node:path';
import type { Tensor } from './job.js';
import type { Inference } from './pool.js';
import type { Priority } from './priority-queue.js';
import { CLS, loadTokenizer, SEP } from './tokenizer.js';

const MAX_TOKENS = 190;

/** A text's meaning as a vector of length one. */
export type Embed = (text: string, priority: Priority) => Promise<Float32Array>;

export const embedderFile = (models: string): string => join(models, 'embedder', 'model.onnx');

export function createEmbedder(inference: Inference, models: string): Embed {
  const tokenize = loadTokenizer(models);
  const file = embedderFile(models);
  return async (text, priority) => {
    const data = Int32Array.from([CLS, ...tokenize(text).slice(0, MAX_TOKENS), SEP]);
    const { vector } = await inference.run(file, { ids: { data, dims: [1, data.length] } }, priority);
    return (vector as Tensor<Float32Array>).data;
  };
}
