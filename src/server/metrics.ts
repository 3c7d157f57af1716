import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Turn } from '../contract/turn.js';

const STAGE_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** One server's Prometheus metrics. */
export class Metrics {
  readonly registry = new Registry();
  readonly #turns = new Counter({
    name: 'sportello_turns_total',
    help: 'Stored turns',
    labelNames: ['intent'],
    registers: [this.registry],
  });
  readonly #refusals = new Counter({
    name: 'sportello_refusals_total',
    help: 'Calls answered with an error',
    labelNames: ['status'],
    registers: [this.registry],
  });
  readonly #stages = new Histogram({
    name: 'sportello_stage_seconds',
    help: 'Time that a turn spends in each stage',
    labelNames: ['stage'],
    buckets: STAGE_BUCKETS,
    registers: [this.registry],
  });
  readonly #satisfaction = new Histogram({
    name: 'sportello_satisfaction',
    help: 'Estimated satisfaction of each turn, from 1 to 5',
    buckets: [1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5],
    registers: [this.registry],
  });

  countTurn(turn: Turn, storeMs: number): void {
    this.#turns.inc({ intent: turn.intent });
    this.#satisfaction.observe(turn.satisfaction.score);
    for (const [stage, ms] of Object.entries(turn.timings)) this.#stages.observe({ stage }, ms / 1000);
    this.#stages.observe({ stage: 'store' }, storeMs / 1000);
  }

  countRefusal(status: number): void {
    this.#refusals.inc({ status });
  }

  /** A gauge that is read at each scrape. One that cannot be read, as with the database down, shows NaN. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect(): Promise<void> {
        this.set(await Promise.resolve(read()).catch(() => Number.NaN));
      },
    });
  }
}
