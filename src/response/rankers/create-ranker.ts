import { resolve } from 'node:path';
import type { Locations } from '../../config/locations.js';
import type { Scores } from '../../contract/turn.js';
import type { Inference } from '../../inference/pool.js';
import type { Priority } from '../../inference/priority-queue.js';
import type { ReplySettings } from '../settings.js';
import { compactScorer } from './compact.js';
import { dialogRptScorer } from './dialogrpt.js';
import { finalScore } from './ensemble.js';

/** Bounds the memory of one run, which grows with the square of its length. */
const REPLIES_A_RUN = 16;

/** Scores replies to a context, in the order given. The context ends with the customer's turn. */
export type Rank = (context: readonly string[], replies: readonly string[]) => Promise<Scores[]>;

/** Highest `final` first. Ties keep their order, so that replaying a conversation picks the same reply. */
export const bestFirst = <Item extends { scores: Scores }>(items: readonly Item[]): Item[] =>
  items.toSorted((one, other) => other.scores.final - one.scores.final);

export function createRanker(
  inference: Inference,
  locations: Locations,
  settings: ReplySettings['ranker'],
  priority: Priority = 'turn',
): Rank {
  const { dialogrpt } = settings;
  const compact = compactScorer(inference, locations.models, priority);
  const scorer = dialogrpt
    ? dialogRptScorer(inference, resolve(locations.config, dialogrpt.folder), dialogrpt.heads)
    : compact;

  const rankFew: Rank = async (context, replies) => {
    const scored = await scorer(context, replies);
    // The API always reports `human_vs_rand`. Where DialogRPT's is not loaded, ours is shown and stays out of `final`.
    const relevance = dialogrpt?.heads.includes('human_vs_rand') === false ? await compact(context, replies) : scored;
    return scored.map((scores, index) => ({
      final: finalScore(scores, settings),
      human_vs_rand: relevance[index]?.human_vs_rand as number,
      ...scores,
    }));
  };

  return async (context, replies) => {
    const scores: Scores[] = [];
    for (let start = 0; start < replies.length; start += REPLIES_A_RUN) {
      scores.push(...(await rankFew(context, replies.slice(start, start + REPLIES_A_RUN))));
    }
    return scores;
  };
}
