import { LIMITS } from '../contract/limits.js';
import { Refusal } from '../engine/refusal.js';

const RETRY_SECONDS = 1;

/** Counts the calls in hand, to refuse overload at once and to finish them all before a stop. */
export class Workload {
  #calls = 0;
  #modelCalls = 0;
  #drained: (() => void) | undefined;

  get modelCalls(): number {
    return this.#modelCalls;
  }

  async run<Result>(usesModels: boolean, work: () => Promise<Result>): Promise<Result> {
    if (this.#drained) throw new Refusal(503, 'This server is stopping.', RETRY_SECONDS);
    if (usesModels && this.#modelCalls >= LIMITS.waitingModelCalls) {
      throw new Refusal(503, 'This server is too busy.', RETRY_SECONDS);
    }
    this.#calls += 1;
    this.#modelCalls += Number(usesModels);
    try {
      return await work();
    } finally {
      this.#calls -= 1;
      this.#modelCalls -= Number(usesModels);
      this.#settle();
    }
  }

  /** Refuses new calls, and resolves when those in hand have finished. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.#drained = resolve;
      this.#settle();
    });
  }

  #settle(): void {
    // A moment later, so that the last answer has been written.
    if (this.#drained && this.#calls === 0) setImmediate(this.#drained);
  }
}
