import { STATUS_CODES } from 'node:http';
import type { z } from 'zod';
import type { Problem } from '../contract/problem.js';
import { Refusal } from '../engine/refusal.js';
import { StoreUnavailableError } from '../store/unavailable.js';
import type { Caller, CallerKind } from './access/callers.js';
import { type Credentials, identify } from './access/identify.js';
import type { Services } from './services.js';
import { WorkerDiedError } from './worker-death.js';

const SHOWN_FAULTS = 5;
const STORE_RETRY_SECONDS = 2;
const WORKER_RETRY_SECONDS = 1;

/** What an HTTP route and a socket event have in common. */
export interface Endpoint<Kind extends CallerKind = CallerKind> {
  /** Who may call, tried in this order. */
  callers: readonly Kind[];
  /** A limit for each caller, below the general one. */
  perMinute?: number;
  /** It waits for the models, and is refused when too many such calls do. */
  usesModels?: boolean;
}

/** Finds who is calling and counts the call. A refused call counts against its address. */
export async function admit(
  services: Services,
  endpoint: Endpoint & { name: string },
  credentials: Credentials,
  address: string,
): Promise<Caller> {
  const caller = await identify(endpoint.callers, credentials, services);
  const refused = caller instanceof Refusal;
  await services.rateLimits?.charge(refused ? { kind: 'anyone' } : caller, address, endpoint);
  if (refused) throw caller;
  return caller;
}

export function parseInput<Input>(schema: z.ZodType<Input> | undefined, input: unknown): Input | undefined {
  const result = schema?.safeParse(input ?? {});
  if (!result?.error) return result?.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new Refusal(400, faults.slice(0, SHOWN_FAULTS).join('; '));
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof StoreUnavailableError) {
    return new Refusal(503, 'The database is unavailable. Send the same call again shortly.', STORE_RETRY_SECONDS);
  }
  if (error instanceof WorkerDiedError) {
    return new Refusal(
      503,
      'A model worker is being replaced. Send the same call again shortly.',
      WORKER_RETRY_SECONDS,
    );
  }
  return new Refusal(500, "Something went wrong on our side. The server's log has it under this request id.");
}

/** Logs and counts a failed call, and words it for the caller. */
export function reportFailure({ log, metrics }: Services, error: unknown, call: string, requestId: string): Problem {
  const { status, message, retryAfter } = asRefusal(error);
  if (error instanceof Refusal) log.info({ requestId, call, status }, 'refused');
  else log.error({ requestId, call, status, err: error }, 'failed');
  metrics.countRefusal(status);
  return { title: STATUS_CODES[status] ?? 'Error', status, detail: message, retryAfter, requestId };
}
