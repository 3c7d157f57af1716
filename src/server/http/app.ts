import { randomUUID } from 'node:crypto';
import express, { type Express, type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import helmet from 'helmet';
import { Refusal } from '../../engine/refusal.js';
import { bearerOf } from '../access/identify.js';
import { admit, parseInput, reportFailure } from '../endpoint.js';
import type { Services } from '../services.js';
import { bodyReader } from './read-body.js';
import type { Route } from './route.js';
import { send, sendProblem } from './send.js';

const REQUEST_ID = 'X-Request-Id';
const SELF = ["'self'"];
const NONE = ["'none'"];

const securityHeaders = (https: boolean): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        imgSrc: [...SELF, 'data:'],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    // Under `no-referrer` a browser posts our own forms with `Origin: null`.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: https && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });

function sendAnswer(response: Response, { status, produces }: Route, answer: unknown): void {
  if (response.headersSent) return;
  if (answer === undefined) response.writeHead(status ?? 204).end();
  else if (produces) send(response, status ?? 200, produces, answer as string | Buffer);
  else send(response, status ?? 200, 'application/json', JSON.stringify(answer));
}

function handlerOf(route: Route, services: Services): RequestHandler {
  const endpoint = { ...route, name: `${route.method.toUpperCase()} ${route.path}` };
  const readBody = route.body && bodyReader(route);
  return async (request, response) => {
    response.locals.call = endpoint.name;
    const { headers, params } = request;
    const key = bearerOf(headers);
    const conversation = key && typeof params.id === 'string' ? { id: params.id, token: key } : undefined;
    const caller = await admit(services, endpoint, { headers, key, conversation }, request.ip ?? '');
    const body = parseInput(route.body, await readBody?.(request, response));
    const query = route.query && parseInput(route.query, request.query);
    const answer = await services.workload.run(route.usesModels ?? false, async () =>
      route.handle({ caller, params, body, query, services, request, response }),
    );
    sendAnswer(response, route, answer);
    services.log.debug({ requestId: response.getHeader(REQUEST_ID), call: endpoint.name }, 'answered');
  };
}

export function createApp(routes: readonly Route[], services: Services): Express {
  const { settings, site } = services;
  const app = express().set('etag', false).set('x-powered-by', false).set('trust proxy', settings.proxies);
  app.use(securityHeaders(settings.publicUrl?.startsWith('https:') ?? false), (request, response, next) => {
    response.setHeader(REQUEST_ID, randomUUID()).setHeader('Cache-Control', 'no-store');
    const objection = site.objection(request.headers);
    next(objection && new Refusal(403, objection));
  });
  for (const route of routes) app[route.method](route.path, handlerOf(route, services));
  app.use(() => {
    throw new Refusal(404, 'There is no such route. /v1/openapi.json lists them all.');
  });
  app.use((error: unknown, _request: Request, response: Response, _next: NextFunction) => {
    const fault = error instanceof URIError ? new Refusal(400, 'The path is not well-formed.') : error;
    const problem = reportFailure(services, fault, response.locals.call, String(response.getHeader(REQUEST_ID)));
    if (response.headersSent) response.destroy();
    else sendProblem(response, problem);
  });
  return app;
}
