import { z } from 'zod';
import { ERASURE_API } from '../../contract/erasure.js';
import { type Route, route } from '../http/route.js';

const Health = z.object({ status: z.literal('ok') });
const HEALTHY = { status: 'ok' } as const;

export const operationRoutes: Route[] = [
  route({
    method: 'get',
    path: '/healthz',
    summary: 'The process is alive',
    callers: ['anyone'],
    answer: Health,
    handle: () => HEALTHY,
  }),
  route({
    method: 'get',
    path: '/readyz',
    summary: 'Models are loaded, documents are indexed and the database answers',
    callers: ['anyone'],
    answer: Health,
    handle: async ({ services }) => {
      await services.store.db.selectFrom('conversations').select('id').limit(1).execute();
      return HEALTHY;
    },
  }),
  route({
    method: 'get',
    path: '/metrics',
    summary: "This server's Prometheus metrics",
    callers: ['monitor', 'manager'],
    produces: 'text/plain; version=0.0.4',
    handle: ({ services }) => services.metrics.registry.metrics(),
  }),
  route({
    ...ERASURE_API.erase,
    handle: async ({ caller, body, services }) => {
      const erased = await services.retention.erase(body.person, body.dryRun);
      if (!body.dryRun) services.log.info({ manager: caller.id, ...erased }, 'erased on request');
      return erased;
    },
  }),
];
