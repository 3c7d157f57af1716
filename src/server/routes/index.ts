import { z } from 'zod';
import { describeApi } from '../http/openapi.js';
import { type Route, route } from '../http/route.js';
import { conversationRoutes } from './conversations.js';
import { deskRoutes } from './desk/index.js';
import { learningRoutes } from './learning.js';
import { operationRoutes } from './operation.js';
import { pageRoutes } from './pages.js';
import { predictionRoutes } from './predictions.js';

let description: Record<string, unknown> | undefined;

/** Every HTTP route, the busiest first. Nothing is served that is not listed here. */
export const ROUTES: readonly Route[] = [
  ...conversationRoutes,
  ...predictionRoutes,
  ...operationRoutes,
  ...deskRoutes,
  ...learningRoutes,
  ...pageRoutes,
  route({
    method: 'get',
    path: '/v1/openapi.json',
    summary: 'This description',
    callers: ['anyone'],
    answer: z.record(z.string(), z.unknown()),
    handle: () => {
      description ??= describeApi(ROUTES);
      return description;
    },
  }),
];
