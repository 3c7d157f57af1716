import type { Locations } from '../config/locations.js';
import type { Candidate, Scores } from '../contract/turn.js';
import type { Inference } from '../inference/pool.js';
import { bestFirst, createRanker } from './rankers/create-ranker.js';
import type { ReplyBrief, Responder } from './responder.js';
import { loadReplySettings } from './settings.js';

export interface ResponderParts {
  inference: Inference;
  locations: Locations;
  log: { warn(message: string): void };
}

export async function createResponder({ inference, locations }: ResponderParts): Promise<Responder> {
  const rank = createRanker(inference, locations, loadReplySettings(locations.config).ranker);
  return {
    async choose(brief: ReplyBrief): Promise<Candidate[]> {
      const scores = await rank(
        brief.history.map(({ text }) => text),
        brief.drafts,
      );
      return bestFirst(
        brief.drafts.map((text, index) => ({ text, source: 'composer', scores: scores[index] as Scores })),
      );
    },
    rank,
    async close(): Promise<void> {},
  };
}
