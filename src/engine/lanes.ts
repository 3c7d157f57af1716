/** Runs the jobs of one key one after another, and those of different keys side by side. */
export class Lanes {
  readonly #lanes = new Map<string, { last: Promise<unknown>; length: number }>();

  /** The key's jobs that are running or waiting. */
  length(key: string): number {
    return this.#lanes.get(key)?.length ?? 0;
  }

  async run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const lane = this.#lanes.get(key) ?? { last: Promise.resolve(), length: 0 };
    const result = lane.last.then(job, job);
    lane.last = result;
    lane.length += 1;
    this.#lanes.set(key, lane);
    try {
      return await result;
    } finally {
      lane.length -= 1;
      if (lane.length === 0) this.#lanes.delete(key);
    }
  }
}
