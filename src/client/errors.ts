import type { Problem } from '../contract/problem.js';

/** A call that the server refused, or with `status` 0 one that never reached it. */
export class SportelloError extends Error {
  override name = 'SportelloError';
  readonly status: number;
  /** Seconds after which the same call may work; undefined when it will not. */
  readonly retryAfter: number | undefined;

  constructor({ status, detail, retryAfter }: Omit<Problem, 'title'>) {
    super(detail);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

export const unreachable = (detail: string): SportelloError => new SportelloError({ status: 0, detail, retryAfter: 0 });
