import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../config/input-error.js';
import type { Feeds, Tensor } from '../../inference/job.js';
import type { Inference } from '../../inference/pool.js';
import { loadTokenizer } from '../../inference/tokenizer.js';
import { sigmoid } from '../../inference/vectors.js';
import type { Head, Scorer } from './ensemble.js';

const END_OF_TURN = 50256;
const CONTEXT_TOKENS = 256;
const REPLY_TOKENS = 128;

const row = (values: readonly number[]): Tensor => ({ data: Int32Array.from(values), dims: [1, values.length] });

/**
 * Lays the context and every reply end to end, so that the context is encoded once. Each reply's positions carry on
 * from the context's, and `owners` lets a token see only the context and its own reply.
 */
export function packed(context: readonly number[], replies: readonly number[][]): Feeds {
  const owners = [context, ...replies].flatMap((ids, owner) => ids.map(() => owner));
  return {
    ids: row([...context, ...replies.flat()]),
    positions: row([...context.keys(), ...replies.flatMap((ids) => ids.map((_, index) => context.length + index))]),
    owners: row(owners),
    // An empty reply is scored on the context's last token.
    ends: row(replies.map((_, index) => Math.max(owners.lastIndexOf(index + 1), context.length - 1))),
  };
}

/** The published DialogRPT models, as `python -m dialogrpt` exports them. */
export function dialogRptScorer(inference: Inference, folder: string, heads: readonly Head[]): Scorer {
  for (const name of ['tokenizer.json', ...heads.map((head) => `${head}.onnx`)]) {
    if (!existsSync(join(folder, name))) {
      throw new InputError(`${folder} has no ${name}. Export it with "python -m dialogrpt" in training/.`);
    }
  }
  const tokenize = loadTokenizer(folder);
  return async (context, replies) => {
    const turns = context.length > 0 ? context : [''];
    const feeds = packed(
      turns.flatMap((turn) => [...tokenize(turn), END_OF_TURN]).slice(-CONTEXT_TOKENS),
      replies.map((reply) => tokenize(reply).slice(0, REPLY_TOKENS)),
    );
    const runs = await Promise.all(
      heads.map(async (head) => {
        const { logits } = await inference.run(join(folder, `${head}.onnx`), feeds, 'search');
        return { head, logits: (logits as Tensor<Float32Array>).data };
      }),
    );
    return replies.map((_, index) =>
      Object.fromEntries(runs.map(({ head, logits }) => [head, sigmoid(logits[index] as number)])),
    );
  };
}
