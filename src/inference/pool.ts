import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina, queueOptionsSymbol } from 'piscina';
import { packagePath } from '../config/paths.js';
import type { Feeds, Outputs } from './job.js';
import { type Priority, PriorityQueue } from './priority-queue.js';

const MAX_WORKERS = 4;

export interface Inference {
  /** One request's rows never share a run with another's: with int8, batch-mates shift the outputs. */
  run(file: string, feeds: Feeds, priority: Priority): Promise<Outputs>;
  /** Runs that wait for a worker. */
  readonly queueDepth: number;
  close(): Promise<void>;
}

export interface InferenceOptions {
  /** Model files that each worker loads as it starts. Any other is loaded on first use. */
  preload?: readonly string[];
  workers?: number;
}

/** Starts the workers that run ONNX models. One that dies is replaced. */
export function startInference({ preload = [], workers }: InferenceOptions = {}): Inference {
  const threads = workers ?? Math.min(availableParallelism(), MAX_WORKERS);
  const pool = new Piscina({
    filename: pathToFileURL(packagePath('dist/inference/worker.js')).href,
    minThreads: threads,
    maxThreads: threads,
    taskQueue: new PriorityQueue(),
    recordTiming: false,
    workerData: { preload },
  });
  // The run that a dying worker held is rejected by itself; without a listener the event would end the process.
  pool.on('error', () => {});
  return {
    run: (file, feeds, priority) => pool.run({ file, feeds, [queueOptionsSymbol]: { priority } }),
    get queueDepth(): number {
      return pool.queueSize;
    },
    // Ending a worker while it loads or runs a model aborts the whole process, so both are waited for.
    async close(): Promise<void> {
      const probe = { [queueOptionsSymbol]: { priority: 'turn' } };
      await Promise.allSettled(pool.threads.map(() => pool.run(probe, { name: 'loaded' })));
      await pool.close();
    },
  };
}

/** Lends workers to one piece of work, and ends them however it turns out. */
export async function withInference<Result>(work: (inference: Inference) => Promise<Result>): Promise<Result> {
  const inference = startInference();
  try {
    return await work(inference);
  } finally {
    await inference.close();
  }
}
