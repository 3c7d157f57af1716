import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { DataKeeper, Findings, Mentions } from '../../engine/retention.js';
import type { Database, Tables, Transaction } from '../../store/tables.js';
import type { Desk } from '../desk.js';

const ERASED = '(erased)';

/** No money is owed or in doubt, and no connector is at work on it. */
const isSettled = (row: ExpressionBuilder<Tables, 'orders'>): Expression<SqlBool> =>
  row.and([
    row('attention', 'is', null),
    row.or([row('status', 'in', ['credited', 'refunded', 'cancelled']), row.and({ status: 'failed', paid: 0 })]),
  ]);

/** Work that nobody has finished stays, however old it is. */
async function expire(trx: Transaction, before: number, now: number): Promise<void> {
  await trx.deleteFrom('orders').where('created_at', '<', before).where(isSettled).execute();
  await trx.deleteFrom('tickets').where('created_at', '<', before).where('due_at', 'is', null).execute();
  await trx
    .deleteFrom('visits')
    .where('created_at', '<', before)
    .where('status', 'not in', ['waiting', 'reception', 'inside'])
    .execute();
  await trx.deleteFrom('passes').where('valid_until', '<', before).execute();
  await trx.deleteFrom('requests').where('handled_at', '<', before).execute();
  for (const table of ['sessions', 'setup_links', 'host_links', 'tallies'] as const) {
    await trx.deleteFrom(table).where('expires_at', '<', now).execute();
  }
}

/** The places that can name a person. A record's id, as erasure sees it, is "PLACE ID". */
const PLACES = {
  guest: { table: 'visits', columns: ['guest_name'] },
  host: { table: 'visits', columns: ['host_name'], blank: { host_name: ERASED } },
  alternative: {
    table: 'visits',
    columns: ['alternative_name', 'alternative_email'],
    blank: { alternative_name: ERASED, alternative_email: null },
  },
  decider: { table: 'visits', columns: ['decided_by'], blank: { decided_by: ERASED } },
  passGuest: { table: 'passes', columns: ['guest_name', 'guest_email'] },
  passHost: { table: 'passes', columns: ['host_name', 'host_email'], blank: { host_name: ERASED, host_email: '' } },
  order: { table: 'orders', columns: ['phone_number'], blank: { phone_number: ERASED } },
  ticket: { table: 'tickets', columns: ['details'], blank: { details: '{}' } },
  request: { table: 'requests', columns: ['details'] },
} as const;
type Place = keyof typeof PLACES;

/** Unfinished work is left alone: a visitor on the roll call, an order with money owed, an unhandled request. */
const UNFINISHED: Partial<Record<Place, (db: Database) => Promise<{ id: string }[]>>> = {
  guest: (db) => db.selectFrom('visits').select('id').where('status', '=', 'inside').execute(),
  order: (db) =>
    db
      .selectFrom('orders')
      .select('id')
      .where((row) => row.not(isSettled(row)))
      .execute(),
  request: (db) => db.selectFrom('requests').select('id').where('handled_at', 'is', null).execute(),
};

const textsIn = (column: string, value: unknown): string[] =>
  column === 'details' ? Object.values(JSON.parse(String(value))).map(String) : [String(value ?? '')];

async function findPerson(db: Database, mentions: Mentions): Promise<Findings> {
  const findings: Findings = { erasable: [], kept: 0 };
  for (const place of Object.keys(PLACES) as Place[]) {
    const { table, columns } = PLACES[place];
    const rows = (await db.selectFrom(table).selectAll().execute()) as Record<string, unknown>[];
    const unfinished = new Set<unknown>((await UNFINISHED[place]?.(db))?.map(({ id }) => id));
    for (const row of rows) {
      if (!columns.flatMap((column) => textsIn(column, row[column])).some(mentions)) continue;
      if (unfinished.has(row.id)) findings.kept += 1;
      else findings.erasable.push(`${place} ${row.id}`);
    }
  }
  return findings;
}

/** A person's own record goes. One that merely names them, as their guest's visit does, loses the name. */
async function eraseRecords(trx: Transaction, found: readonly string[]): Promise<void> {
  for (const [name, id = ''] of found.map((entry) => entry.split(' '))) {
    const place = PLACES[name as Place];
    if (name === 'host' || name === 'alternative')
      await trx.deleteFrom('host_links').where('visit_id', '=', id).execute();
    if ('blank' in place) await trx.updateTable(place.table).set(place.blank).where('id', '=', id).execute();
    else {
      await trx.deleteFrom(place.table).where('id', '=', id).execute();
      await trx.deleteFrom('outbox').where('subject_id', '=', id).execute();
    }
  }
}

/** Retention and erasure for the desk's tables. */
export const deskRecords = (desk: Pick<Desk, 'now' | 'conversationEnded'>): DataKeeper => ({
  conversationErased: (trx, id) => desk.conversationEnded(trx, id),
  expire: (trx, before) => expire(trx, before, desk.now()),
  findPerson,
  eraseRecords,
});
