import { existsSync } from 'node:fs';
import { InputError } from '../config/input-error.js';
import { embedderFile } from '../inference/embedder.js';
import { type Inference, startInference } from '../inference/pool.js';
import { rerankerFile } from '../knowledge/reranker.js';
import { rankerFile } from '../response/rankers/compact.js';
import { understandingFile } from '../understanding/encoder.js';
import { nameWorkerDeath } from './worker-death.js';

/** The server's one pool of workers, each with every model that a turn may need. It starts when first needed. */
export class Models implements Inference {
  readonly #folder: string;
  #pool: Inference | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  start(): Inference {
    if (this.#pool) return this.#pool;
    const preload = [understandingFile, rankerFile, embedderFile, rerankerFile].map((fileIn) => fileIn(this.#folder));
    const missing = preload.find((file) => !existsSync(file));
    if (missing) throw new InputError(`${missing} is missing. --models must name a folder like the shipped one.`);
    this.#pool = startInference({ preload });
    return this.#pool;
  }

  readonly run: Inference['run'] = (file, feeds, priority) =>
    this.start().run(file, feeds, priority).catch(nameWorkerDeath);

  get queueDepth(): number {
    return this.#pool?.queueDepth ?? 0;
  }

  async close(): Promise<void> {
    await this.#pool?.close();
  }
}
