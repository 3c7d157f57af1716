import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Tensor } from '../../inference/job.js';
import type { Inference } from '../../inference/pool.js';
import type { Priority } from '../../inference/priority-queue.js';
import { CLS, loadTokenizer, SEP } from '../../inference/tokenizer.js';
import { sigmoid } from '../../inference/vectors.js';
import type { Head, Scorer } from './ensemble.js';

/** In the order of the model's outputs. */
export const COMPACT_HEADS: readonly Head[] = ['human_vs_rand', 'human_vs_machine', 'updown'];

// As in `training/ranker/exchanges.py`.
const TURN_TOKENS = 48;
const EARLIER_TOKENS = 112;
const EARLIER_TURNS = 12;
const CAPITAL = 32768;

export const rankerFile = (models: string): string => join(models, 'reply-ranker', 'model.onnx');

function padded(rows: readonly number[][]): Tensor {
  const width = Math.max(...rows.map((row) => row.length));
  const data = new Int32Array(rows.length * width);
  for (const [index, row] of rows.entries()) data.set(row, index * width);
  return { data, dims: [rows.length, width] };
}

/** Our own ranker. It takes token ids alone: its features are worked out inside the model. */
export function compactScorer(inference: Inference, models: string, priority: Priority): Scorer {
  const tokenize = loadTokenizer(models);
  const file = rankerFile(models);
  const words = new LRUCache<string, number[]>({
    max: 5000,
    memoMethod: (word) => tokenize(word).map((id) => (/^[A-Z]/.test(word) ? id + CAPITAL : id)),
  });

  // A long turn loses its middle: the opening carries the tone, and the end the question.
  function shortened(text: string): number[] {
    const ids = (text.match(/\S+/g) ?? []).flatMap((word) => words.memo(word));
    return ids.length > TURN_TOKENS ? [...ids.slice(0, TURN_TOKENS / 2), ...ids.slice(-TURN_TOKENS / 2)] : ids;
  }
  const framed = (text: string = ''): number[] => [CLS, ...shortened(text), SEP];

  return async (context, replies) => {
    const earlier = context.slice(0, -2).slice(-EARLIER_TURNS).flatMap(shortened);
    const feeds = {
      user: padded([framed(context.at(-1))]),
      system: padded([framed(context.at(-2))]),
      earlier: padded([[CLS, ...earlier.slice(-EARLIER_TOKENS)]]),
      replies: padded(replies.map((reply) => framed(reply))),
    };
    const { data } = (await inference.run(file, feeds, priority)).logits as Tensor<Float32Array>;
    return replies.map((_, row) =>
      Object.fromEntries(
        COMPACT_HEADS.map((head, column) => [head, sigmoid(data[row * COMPACT_HEADS.length + column] as number)]),
      ),
    );
  };
}
