import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { LIMITS } from '../../contract/limits.js';
import { Refusal } from '../../engine/refusal.js';
import type { Route } from './route.js';

export type BodyReader = (request: Request, response: Response) => Promise<unknown>;

/** The parser's own messages quote the body, so they are never passed on. */
function refuseBody({ status = 400 }: { status?: number }, limit: number): Refusal {
  if (status === 413) return new Refusal(413, `The body may have at most ${limit} bytes.`);
  if (status === 415) return new Refusal(415, 'Send the body uncompressed, in UTF-8.');
  return new Refusal(400, 'The body is not a well-formed JSON object.');
}

export function bodyReader({ maxBodyBytes: limit = LIMITS.bodyBytes }: Route): BodyReader {
  const parse = promisify(express.json({ limit, inflate: false }));
  return async (request, response) => {
    await parse(request, response).catch((error: { status?: number }) => {
      throw refuseBody(error, limit);
    });
    const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
    if (request.body === undefined && (chunked || Number(length) > 0)) {
      throw new Refusal(415, 'Send the body with Content-Type: application/json.');
    }
    return request.body;
  };
}
