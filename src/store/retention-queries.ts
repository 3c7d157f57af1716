import { lockLive, updateAt } from './conversation-queries.js';
import type { Database, Transaction } from './tables.js';

/** Keys of stored JSON whose values are our own labels, which have to outlast a customer who shares a word with one. */
const LABEL_KEYS = new Set([
  'type',
  'kind',
  'turnId',
  'intent',
  'task',
  'step',
  'name',
  'slot',
  'label',
  'level',
  'role',
]);

/** What a customer or a clerk typed, a notice said or a client sent, by conversation. */
export interface PersonalTexts {
  id: string;
  profileName: string;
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
  const betweenTurns = await db
    .selectFrom('events')
    .leftJoin('turns', (join) =>
      join
        .onRef('turns.conversation_id', '=', 'events.conversation_id')
        .onRef('turns.position', '=', 'events.position'),
    )
    .select(['events.conversation_id', 'events.body'])
    .where('events.conversation_id', '>', afterId)
    .where('events.conversation_id', '<=', last.id)
    .where('turns.position', 'is', null)
    .execute();
  const textsOf = new Map<string, string[]>(conversations.map(({ id }) => [id, []]));
  for (const turn of turns) textsOf.get(turn.conversation_id)?.push(turn.text, ...turn.slot_values.split('\n'));
  for (const { conversation_id, body } of betweenTurns) {
    const { text, reply } = JSON.parse(body) as { text?: string; reply?: { text: string } };
    textsOf.get(conversation_id)?.push(text ?? reply?.text ?? '');
  }
  return conversations.map(({ id, profile }) => ({
    id,
    profileName: (JSON.parse(profile) as { name?: string }).name ?? '',
    texts: textsOf.get(id) ?? [],
  }));
}

/** Passes everything that was said in a conversation, by anyone, through `rewrite`. */
export async function rewriteTexts(trx: Transaction, id: string, rewrite: (text: string) => string): Promise<void> {
  const rewriteJson = (json: string): string =>
    JSON.stringify(JSON.parse(json), (key, value) =>
      typeof value === 'string' && !LABEL_KEYS.has(key) ? rewrite(value) : value,
    );
  const live = await lockLive(trx, id);
  if (live) await updateAt(trx, live, { memory: rewriteJson(live.memory) });
  for (const { position, body } of await trx
    .selectFrom('events')
    .selectAll()
    .where('conversation_id', '=', id)
    .execute()) {
    const event = trx.updateTable('events').where('conversation_id', '=', id).where('position', '=', position);
    await event.set({ body: rewriteJson(body) }).execute();
  }
  for (const { position, text, slot_values } of await trx
    .selectFrom('turns')
    .selectAll()
    .where('conversation_id', '=', id)
    .execute()) {
    const turn = trx.updateTable('turns').where('conversation_id', '=', id).where('position', '=', position);
    await turn.set({ text: rewrite(text), slot_values: rewrite(slot_values) }).execute();
  }
}
