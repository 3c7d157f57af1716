import type { ReviewTurn } from '../contract/staff/learning.js';
import type { Embed } from '../inference/embedder.js';
import { dot } from '../inference/vectors.js';
import { type DoubtfulTurn, findDoubtfulTurns } from '../store/learning/review-queries.js';
import type { Database } from '../store/tables.js';

const LOW = { satisfaction: 2.5, confidence: 0.6 };
const LISTED_TURNS = 300;
const LIKE_MEANING = 0.6;

function reviewTurnOf(row: DoubtfulTurn): ReviewTurn {
  const reasons: Record<ReviewTurn['reasons'][number], boolean> = {
    feedback: row.reaction !== null,
    low_satisfaction: row.satisfaction < LOW.satisfaction,
    low_confidence: row.confidence < LOW.confidence,
    unanswered: row.unanswered === 1,
  };
  // "That's not what I asked" is not the thing to fix; the turn before it is.
  const request = reasons.feedback ? row.before : null;
  return {
    conversationId: row.conversation_id,
    position: row.position,
    at: row.at,
    text: request ?? row.text,
    reaction: request === null ? null : row.text,
    intent: row.intent,
    reasons: (Object.keys(reasons) as ReviewTurn['reasons']).filter((reason) => reasons[reason]),
  };
}

/** The turns that went badly, each grouped with the first turn that it is like. The largest group comes first. */
export async function readReviewList(db: Database, embed: Embed): Promise<ReviewTurn[][]> {
  const turns = (await findDoubtfulTurns(db, LOW, LISTED_TURNS)).map(reviewTurnOf);
  const embedded = await Promise.all(turns.map(async (turn) => ({ turn, vector: await embed(turn.text, 'indexing') })));
  const groups: { leader: Float32Array; turns: ReviewTurn[] }[] = [];
  for (const { turn, vector } of embedded) {
    const group = groups.find(({ leader }) => dot(leader, vector) >= LIKE_MEANING);
    if (group) group.turns.push(turn);
    else groups.push({ leader: vector, turns: [turn] });
  }
  return groups.map((group) => group.turns).sort((a, b) => b.length - a.length);
}
