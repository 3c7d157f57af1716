import { LIMITS } from '../../contract/limits.js';
import { Prediction, Ranking, RankRequest } from '../../contract/prediction.js';
import { Turn } from '../../contract/turn.js';
import { type Route, route } from '../http/route.js';

const MODEL_CALL = {
  method: 'post',
  callers: ['terminal', 'local', 'clerk'],
  usesModels: true,
  maxBodyBytes: LIMITS.largeBodyBytes,
} as const;

export const predictionRoutes: Route[] = [
  route({
    ...MODEL_CALL,
    path: '/v1/predict',
    summary: 'Work out the next turn of any dialogue. It stores nothing and does nothing',
    body: Prediction,
    answer: Turn,
    handle: ({ body, services }) => services.predict(body),
  }),
  route({
    ...MODEL_CALL,
    path: '/v1/rank',
    summary: 'Score candidate replies',
    body: RankRequest,
    answer: Ranking,
    handle: async ({ body, services }) => ({ scores: await services.assistant.rank(body.context, body.candidates) }),
  }),
];
