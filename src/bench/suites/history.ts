import { newId } from '../../store/secrets.js';
import type { Store } from '../../store/store.js';
import { CROWD, overHttp, serve } from '../measure/customers.js';
import type { Installation } from '../measure/installation.js';

export const DAY_MS = 86_400_000;
/** Within the time for which conversations are kept. */
export const HISTORY_DAYS = 28;
const SAMPLE = { visits: 40, questions: 20 };

export async function countTurns({ db }: Store, since: number = 0): Promise<number> {
  const { count } = await db
    .selectFrom('conversations')
    .select(({ fn }) => fn.sum('turn_count').as('count'))
    .where('started_at', '>=', since)
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Holds some real conversations, then stores ended copies of them over the past weeks until there are `turns`. */
export async function fillHistory({ api, store, wording }: Installation, turns: number): Promise<void> {
  const missing = turns - (await countTurns(store));
  if (missing <= 0) return;
  const began = Date.now();
  await serve(overHttp(api), [...wording.visits(SAMPLE.visits), ...wording.questions(SAMPLE.questions)], CROWD);
  const { db } = store;
  const conversations = await db.selectFrom('conversations').selectAll().where('started_at', '>=', began).execute();
  const ids = conversations.map(({ id }) => id);
  const sample = {
    events: await db.selectFrom('events').selectAll().where('conversation_id', 'in', ids).execute(),
    turns: await db.selectFrom('turns').selectAll().where('conversation_id', 'in', ids).execute(),
    steps: await db.selectFrom('task_steps').selectAll().where('conversation_id', 'in', ids).execute(),
  };

  const copies = Math.ceil(missing / sample.turns.length) - 1;
  for (let copy = copies; copy > 0; copy--) {
    const at = began - Math.round((copy / copies) * HISTORY_DAYS * DAY_MS);
    const newIds = new Map(ids.map((id) => [id, newId()]));
    const copied = <Row extends { conversation_id: string }>(row: Row): Row => ({
      ...row,
      conversation_id: newIds.get(row.conversation_id),
    });
    const ended = { token_hash: null, memory: null, idle_at: null, started_at: at, active_at: at, ended_at: at };
    const rows = {
      conversations: conversations.map((row) => ({ ...row, ...ended, id: newIds.get(row.id) as string })),
      events: sample.events.map(copied),
      turns: sample.turns.map((row) => ({ ...copied(row), at })),
      steps: sample.steps.map((row) => ({ ...copied(row), at })),
    };
    await store.transaction(async (trx) => {
      await trx.insertInto('conversations').values(rows.conversations).execute();
      await trx.insertInto('events').values(rows.events).execute();
      await trx.insertInto('turns').values(rows.turns).execute();
      await trx.insertInto('task_steps').values(rows.steps).execute();
    });
  }
}
