import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables, Transaction } from './tables.js';

const DUE_BATCH = 100;

export type RecordTable = 'tickets' | 'orders' | 'visits' | 'requests';

/** Adds one to a named tally and returns it. Others who add to it wait until the transaction ends. */
export async function tally(db: Database, name: string, expiresAt: number): Promise<number> {
  const { value } = await db
    .insertInto('tallies')
    .values({ name, value: 1, expires_at: expiresAt })
    .onConflict((conflict) => conflict.column('name').doUpdateSet((row) => ({ value: row('tallies.value', '+', 1) })))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

/** Keeps every server's transactions that take the same name waiting until this one ends. */
export async function lockName(trx: Transaction, name: string): Promise<void> {
  await tally(trx, `lock ${name}`, 0);
}

export async function lockRecord<Table extends RecordTable>(
  trx: Transaction,
  table: Table,
  id: string,
): Promise<Tables[Table] | undefined> {
  const query = trx
    .selectFrom(table as RecordTable)
    .selectAll()
    .where('id', '=', id)
    .forUpdate();
  return (await query.executeTakeFirst()) as Tables[Table] | undefined;
}

/** Locks a conversation's records of one kind, the latest first. */
export async function lockRecordsOf<Table extends RecordTable>(
  trx: Transaction,
  table: Table,
  conversationId: string,
): Promise<Tables[Table][]> {
  const query = trx
    .selectFrom(table as RecordTable)
    .selectAll()
    .where('conversation_id', '=', conversationId);
  return (await query
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .forUpdate()
    .execute()) as unknown as Tables[Table][];
}

export async function findDue(db: Database, table: RecordTable, now: number): Promise<string[]> {
  const query = db.selectFrom(table).select('id').where('due_at', '<=', now).orderBy('due_at');
  return (await query.limit(DUE_BATCH).execute()).map(({ id }) => id);
}

export async function countOf<Table extends keyof Tables>(
  query: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const row = await query.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  return (row as { count: number }).count;
}
