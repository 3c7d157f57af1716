import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Prediction } from '../contract/prediction.js';
import type { Turn } from '../contract/turn.js';
import type { Assistant, PredictRequest } from './assistant.js';

const INDEXED_SETS = 16;

type Consultable = NonNullable<PredictRequest['knowledge']>;
export type Predict = (prediction: Prediction) => Promise<Turn>;

/** Predicts turns. A dialogue's own documents come again with each of its turns, so their index is kept for a while. */
export function createPredictor(
  assistant: Assistant,
  index: (documents: string[]) => Consultable | Promise<Consultable>,
): Predict {
  const indexes = new LRUCache<string, Consultable, string[]>({
    max: INDEXED_SETS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => index(context),
  });
  return async ({ documents, ...request }) => {
    if (!documents?.length) return assistant.predict(request);
    const key = createHash('sha256').update(JSON.stringify(documents)).digest('hex');
    return assistant.predict({ ...request, knowledge: await indexes.forceFetch(key, { context: documents }) });
  };
}
