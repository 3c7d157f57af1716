import type { SelectQueryBuilder } from 'kysely';
import type { Message, StoredTurn, TurnMessage } from '../contract/conversation.js';
import type { ConversationRow } from './conversation-tables.js';
import type { Database, Tables, Transaction } from './tables.js';

export type LiveConversation = ConversationRow & { memory: string };

const selectLive = (db: Database, id: string): SelectQueryBuilder<Tables, 'conversations', ConversationRow> =>
  db.selectFrom('conversations').selectAll().where('id', '=', id).where('ended_at', 'is', null);

export const findLive = (db: Database, id: string): Promise<LiveConversation | undefined> =>
  selectLive(db, id).$narrowType<{ memory: string }>().executeTakeFirst();

/** Keeps every other writer of the conversation waiting until the transaction ends. */
export const lockLive = (trx: Transaction, id: string): Promise<LiveConversation | undefined> =>
  selectLive(trx, id).forUpdate().$narrowType<{ memory: string }>().executeTakeFirst();

export async function hasToken(db: Database, id: string, tokenHash: string): Promise<boolean> {
  const query = db.selectFrom('conversations').select('id').where('id', '=', id).where('token_hash', '=', tokenHash);
  return (await query.executeTakeFirst()) !== undefined;
}

/** Changes the conversation if it is still at `position`, and says whether it was. */
export async function updateAt(
  db: Database,
  { id, position }: Pick<ConversationRow, 'id' | 'position'>,
  changes: Partial<ConversationRow>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('conversations')
    .set(changes)
    .where('id', '=', id)
    .where('position', '=', position)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function insertEvent(trx: Transaction, conversationId: string, message: Message): Promise<void> {
  await trx
    .insertInto('events')
    .values({ conversation_id: conversationId, position: message.position, body: JSON.stringify(message) })
    .execute();
}

export async function insertTurn(trx: Transaction, conversation: ConversationRow, message: TurnMessage): Promise<void> {
  const { turn, position, at } = message;
  const place = { conversation_id: conversation.id, position, at };
  await insertEvent(trx, conversation.id, message);
  await trx
    .insertInto('turns')
    .values({
      ...place,
      turn_id: turn.turnId,
      text: turn.text,
      slot_values: turn.slots
        .flatMap(({ name, value }) => [...new Set([value, turn.state.slots[name] ?? value])])
        .join('\n'),
      intent: turn.intent,
      confidence: turn.intentConfidence,
      task: turn.state.task,
      emotion: turn.emotion.label,
      reaction: turn.feedback?.reaction ?? null,
      error: turn.feedback?.error ?? null,
      satisfaction: turn.satisfaction.score,
      unanswered: turn.unanswered ? 1 : 0,
      with_clerk: conversation.clerk_id === null ? 0 : 1,
    })
    .execute();
  if (turn.progress.length === 0) return;
  const steps = turn.progress.map(({ task, step }) => ({ ...place, task, step }));
  await trx.insertInto('task_steps').values(steps).execute();
}

export async function findTurn(db: Database, conversationId: string, turnId: string): Promise<StoredTurn | undefined> {
  const row = await db
    .selectFrom('turns')
    .innerJoin('events', (join) =>
      join
        .onRef('events.conversation_id', '=', 'turns.conversation_id')
        .onRef('events.position', '=', 'turns.position'),
    )
    .select('events.body')
    .where('turns.conversation_id', '=', conversationId)
    .where('turns.turn_id', '=', turnId)
    .executeTakeFirst();
  return row && (JSON.parse(row.body) as TurnMessage).turn;
}

/** A conversation's turns and what happened between them, in order, whether it is live or has ended. */
export async function readMessages(db: Database, conversationId: string, after: number = 0): Promise<Message[]> {
  const rows = await db
    .selectFrom('events')
    .select('body')
    .where('conversation_id', '=', conversationId)
    .where('position', '>', after)
    .orderBy('position')
    .execute();
  return rows.map(({ body }) => JSON.parse(body) as Message);
}

/** The latest position of each of these conversations that still exists. */
export const readPositions = (db: Database, ids: readonly string[]): Promise<{ id: string; position: number }[]> =>
  db.selectFrom('conversations').select(['id', 'position']).where('id', 'in', ids).execute();

export async function findIdle(db: Database, now: number, limit: number): Promise<string[]> {
  const query = db.selectFrom('conversations').select('id').where('idle_at', '<=', now).orderBy('idle_at');
  return (await query.limit(limit).execute()).map(({ id }) => id);
}
