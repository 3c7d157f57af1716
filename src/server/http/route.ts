import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { CallerKind, CallerOf } from '../access/callers.js';
import type { Endpoint } from '../endpoint.js';
import type { Services } from '../services.js';

type ParameterNames<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParameterNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export interface Call<Path extends string, Kind extends CallerKind, Body, Query> {
  caller: CallerOf<Kind>;
  params: Record<ParameterNames<Path>, string>;
  body: Body;
  query: Query;
  services: Services;
  request: Request;
  /** For headers. A handler that sends the answer itself, as for a file or a redirect, returns nothing. */
  response: Response;
}

export interface Route<
  Path extends string = string,
  Kind extends CallerKind = CallerKind,
  Body = unknown,
  Query = unknown,
  Answer = unknown,
> extends Endpoint<Kind> {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** A `customer` is the holder of the token of the conversation that `:id` names. */
  path: Path;
  summary: string;
  body?: z.ZodType<Body>;
  maxBodyBytes?: number;
  query?: z.ZodType<Query>;
  /** 200 unless given, or 204 when the handler returns nothing. */
  status?: number;
  answer?: z.ZodType<Answer>;
  /** The media type of an answer that is not JSON. The handler returns a string or a Buffer. */
  produces?: string;
  handle(call: Call<Path, Kind, Body, Query>): Promise<NoInfer<Answer>> | NoInfer<Answer>;
}

/** Declares a route once, for routing, access, input checks and OpenAPI. Throw a `Refusal` to turn a call down. */
export const route = <Path extends string, Kind extends CallerKind, Body, Query, Answer>(
  declared: Route<Path, Kind, Body, Query, Answer>,
): Route => declared as unknown as Route;
