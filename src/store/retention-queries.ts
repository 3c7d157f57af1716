import type { Database, Transaction } from './tables.js';

/** What a customer typed or a client sent about them, by conversation. */
export interface PersonalTexts {
  id: string;
  texts: string[];
}

export async function findEndedBefore(db: Database, before: number, limit: number): Promise<string[]> {
  const query = db.selectFrom('conversations').select('id').where('ended_at', '<', before).limit(limit);
  return (await query.execute()).map(({ id }) => id);
}

/** Their events, turns and task steps go with them. */
export async function deleteConversations(trx: Transaction, ids: readonly string[]): Promise<void> {
  await trx.deleteFrom('conversations').where('id', 'in', ids).execute();
}

/** A page of conversations in order of id, beginning after `afterId`. */
export async function readPersonalTexts(db: Database, afterId: string, limit: number): Promise<PersonalTexts[]> {
  const conversations = await db
    .selectFrom('conversations')
    .select(['id', 'profile'])
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(limit)
    .execute();
  const last = conversations.at(-1);
  if (!last) return [];
  const turns = await db
    .selectFrom('turns')
    .select(['conversation_id', 'text', 'slot_values'])
    .where('conversation_id', '>', afterId)
    .where('conversation_id', '<=', last.id)
    .execute();
  const textsOf = new Map(
    conversations.map(({ id, profile }) => [id, [(JSON.parse(profile) as { name?: string }).name ?? '']]),
  );
  for (const turn of turns) textsOf.get(turn.conversation_id)?.push(turn.text, ...turn.slot_values.split('\n'));
  return [...textsOf].map(([id, texts]) => ({ id, texts }));
}
