import type { z } from 'zod';
import { SportelloError, unreachable } from '../../client/errors.js';
import type { PAGE_API } from '../../contract/page-api.js';

type Api = typeof PAGE_API;
type Part<Call, Key extends string> =
  Call extends Record<Key, infer Schema extends z.ZodType> ? Record<Key, z.input<Schema>> : unknown;
type Subject<Call> = Call extends { path: `${string}:id${string}` } ? { id: string } : unknown;
type Input<Call> = Part<Call, 'body'> & Part<Call, 'query'> & Subject<Call> & { key?: string };

export type Answer<Name extends keyof Api> = Api[Name] extends { answer: infer Schema extends z.ZodType }
  ? z.output<Schema>
  : undefined;

/** Written into the bundle by the build. */
declare const API_ROUTES: Record<keyof Api, { method: string; path: string }>;

const ANSWER_TIMEOUT_MS = 30_000;

export function urlOf(name: keyof Api, parameter = '', query?: object): string {
  const path = API_ROUTES[name].path.replace(/:\w+/, encodeURIComponent(parameter));
  return query ? `${path}?${new URLSearchParams(Object.entries(query))}` : path;
}

/** Makes a call of the contract by its name. `key` is a terminal's or a device's; staff are known by their cookie. */
export async function call<Name extends keyof Api>(
  name: Name,
  ...[input]: object extends Input<Api[Name]> ? [Input<Api[Name]>?] : [Input<Api[Name]>]
): Promise<Answer<Name>> {
  const { id, body, query, key } = (input ?? {}) as { id?: string; body?: object; query?: object; key?: string };
  const response = await fetch(urlOf(name, id, query), {
    method: API_ROUTES[name].method.toUpperCase(),
    headers: { ...(body && { 'Content-Type': 'application/json' }), ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
  }).catch(() => {
    throw unreachable('The server cannot be reached.');
  });
  const answer = response.headers.get('Content-Type')?.includes('json') ? await response.json() : undefined;
  if (response.ok) return answer;
  throw new SportelloError({ status: response.status, detail: `The server answered ${response.status}.`, ...answer });
}

export const statusOf = (error: unknown): number | undefined =>
  error instanceof SportelloError ? error.status : undefined;
