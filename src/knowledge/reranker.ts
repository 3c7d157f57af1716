import { join } from 'node:path';
import type { Inference } from '../inference/pool.js';
import { CLS, loadTokenizer, SEP } from '../inference/tokenizer.js';

const MAX_QUESTION_TOKENS = 48;
const MAX_PASSAGE_TOKENS = 110;
/** Bounds the time of a question, however long it and its passages are. */
export const TOKENS_A_TURN = 900;
const MIN_PASSAGES = 3;

/** A logit for each of the first passages, as many as `budget` tokens pay for. Above zero, it likely answers. */
export type Rerank = (question: string, passages: string[], budget: number) => Promise<number[]>;

export const rerankerFile = (models: string): string => join(models, 'reranker', 'model.onnx');

export function createReranker(inference: Inference, models: string): Rerank {
  const tokenize = loadTokenizer(models);
  const file = rerankerFile(models);

  async function score(asked: number[], passage: number[]): Promise<number> {
    const ids = Int32Array.from([...asked, ...passage]);
    const segments = new Int32Array(ids.length).fill(1, asked.length);
    const dims = [1, ids.length];
    const { logit } = await inference.run(
      file,
      { ids: { data: ids, dims }, segments: { data: segments, dims } },
      'search',
    );
    return logit?.data[0] as number;
  }

  return (question, passages, budget) => {
    const asked = [CLS, ...tokenize(question).slice(-MAX_QUESTION_TOKENS), SEP];
    const runs: Promise<number>[] = [];
    let spent = 0;
    for (const text of passages) {
      const passage = [...tokenize(text).slice(0, MAX_PASSAGE_TOKENS), SEP];
      spent += asked.length + passage.length;
      if (spent > budget && runs.length >= MIN_PASSAGES) break;
      runs.push(score(asked, passage));
    }
    return Promise.all(runs);
  };
}
