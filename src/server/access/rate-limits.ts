import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from '../../contract/limits.js';
import { Refusal } from '../../engine/refusal.js';
import type { Caller } from './callers.js';

const WINDOW_SECONDS = 60;

function allowanceOf({ kind }: Caller): number {
  if (kind === 'anyone') return LIMITS.anonymousCallsPerMinute;
  return kind === 'customer' ? LIMITS.customerCallsPerMinute : LIMITS.trustedCallsPerMinute;
}

/** Calls a minute, counted by each server for each caller, or for each address where the caller is unknown. */
export class RateLimits {
  readonly #counts = new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: WINDOW_SECONDS });

  async charge(caller: Caller, address: string, endpoint: { name: string; perMinute?: number }): Promise<void> {
    const who = `${caller.kind} ${'id' in caller ? caller.id : address}`;
    await this.#count(who, allowanceOf(caller));
    if (endpoint.perMinute) await this.#count(`${who} ${endpoint.name}`, endpoint.perMinute);
  }

  async #count(key: string, allowance: number): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.#counts.consume(key);
    if (consumedPoints <= allowance) return;
    throw new Refusal(429, `The limit is ${allowance} calls a minute.`, Math.ceil(msBeforeNext / 1000));
  }
}
