import type { Fix, TurnPlace } from '../../contract/staff/learning.js';
import type { TurnRow } from '../conversation-tables.js';
import type { Database, Transaction } from '../tables.js';

export type DoubtfulTurn = TurnRow & { before: string | null };

/** The latest unreviewed turns that had feedback, no answer, or a figure below its bound. */
export function findDoubtfulTurns(
  db: Database,
  below: { satisfaction: number; confidence: number },
  limit: number,
): Promise<DoubtfulTurn[]> {
  return db
    .selectFrom('turns')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('turns as earlier')
        .select('earlier.text')
        .whereRef('earlier.conversation_id', '=', 'turns.conversation_id')
        .whereRef('earlier.position', '<', 'turns.position')
        .orderBy('earlier.position', 'desc')
        .limit(1)
        .as('before'),
    )
    .where('with_clerk', '=', 0)
    .where((turn) =>
      turn.or([
        turn('reaction', 'is not', null),
        turn('unanswered', '=', 1),
        turn('satisfaction', '<', below.satisfaction),
        turn('confidence', '<', below.confidence),
      ]),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('reviewed_turns as reviewed')
            .select('reviewed.position')
            .whereRef('reviewed.conversation_id', '=', 'turns.conversation_id')
            .whereRef('reviewed.position', '=', 'turns.position'),
        ),
      ),
    )
    .orderBy('at', 'desc')
    .limit(limit)
    .execute();
}

/** Turns whose conversation has been deleted meanwhile are passed over. */
export async function markReviewed(trx: Transaction, turns: readonly TurnPlace[], fixId: string | null): Promise<void> {
  if (turns.length === 0) return;
  const named = turns.map(({ conversationId }) => conversationId);
  const kept = await trx.selectFrom('conversations').select('id').where('id', 'in', named).execute();
  const rows = turns
    .filter(({ conversationId }) => kept.some(({ id }) => id === conversationId))
    .map(({ conversationId, position }) => ({ conversation_id: conversationId, position, fix_id: fixId }));
  if (rows.length === 0) return;
  await trx
    .insertInto('reviewed_turns')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Newest first. */
export const readFixes = (db: Database): Promise<Fix[]> =>
  db
    .selectFrom('fixes')
    .select(['id', 'text', 'task', 'answer', 'author', 'created_at as createdAt'])
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .execute();

export async function insertFix(trx: Transaction, { createdAt, ...fix }: Fix): Promise<void> {
  await trx
    .insertInto('fixes')
    .values({ ...fix, created_at: createdAt })
    .execute();
}

export async function deleteFixes(trx: Transaction, ids: readonly string[]): Promise<number> {
  const { numDeletedRows } = await trx.deleteFrom('fixes').where('id', 'in', ids).executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
