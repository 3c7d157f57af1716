import { LEARNING_API } from '../../contract/staff/learning.js';
import { Refusal } from '../../engine/refusal.js';
import { drillDown, type InsightSource, readInsights } from '../../learning/insights.js';
import { readReviewList } from '../../learning/review-list.js';
import { markReviewed } from '../../store/learning/review-queries.js';
import { type Route, route } from '../http/route.js';
import type { Services } from '../services.js';

const sourceOf = ({ store, desk, now }: Services): InsightSource => ({
  db: store.db,
  calendar: desk.calendar,
  now: now(),
});

export const learningRoutes: Route[] = [
  route({ ...LEARNING_API.insights, handle: ({ query, services }) => readInsights(sourceOf(services), query) }),
  route({ ...LEARNING_API.drilldown, handle: ({ query, services }) => drillDown(sourceOf(services), query) }),
  route({
    ...LEARNING_API.review,
    handle: async ({ services: { store, embed, assistant } }) => ({
      groups: await readReviewList(store.db, embed),
      tasks: assistant.services.map(({ task, title }) => ({ task, title })),
    }),
  }),
  route({
    ...LEARNING_API.dismissTurns,
    handle: ({ body, services }) => services.store.transaction((trx) => markReviewed(trx, body.turns, null)),
  }),
  route({ ...LEARNING_API.fixes, handle: ({ services }) => services.fixes.list() }),
  route({
    ...LEARNING_API.addFix,
    handle: ({ body, caller, services }) => {
      const tasks = services.assistant.services.map(({ task }) => task);
      if (body.task !== undefined && !tasks.includes(body.task)) {
        throw new Refusal(400, `task: Expected one of ${tasks.join(', ')}`);
      }
      return services.fixes.add(body, caller.name);
    },
  }),
  route({ ...LEARNING_API.undoFix, handle: ({ params, services }) => services.fixes.undo(params.id) }),
];
