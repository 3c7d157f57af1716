import type { CreateTableBuilder, Kysely } from 'kysely';
import { required } from './columns.js';

type Table = CreateTableBuilder<string, string>;

const INDEXES: Record<string, string[][]> = {
  devices: [['terminal_id']],
  tickets: [['conversation_id'], ['created_at'], ['due_at'], ['called_at'], ['status', 'service', 'created_at']],
  orders: [['conversation_id'], ['created_at'], ['due_at'], ['ticket_id'], ['attention'], ['status', 'terminal_id']],
  visits: [['conversation_id'], ['created_at'], ['due_at'], ['status'], ['pass_id']],
  host_links: [['visit_id']],
  requests: [['conversation_id'], ['due_at'], ['handled_at', 'kind']],
  outbox: [['due_at']],
};

const table = (db: Kysely<unknown>, name: string, key: string = 'id'): Table =>
  db.schema.createTable(name).addColumn(key, 'text', (column) => column.primaryKey());

const deskRecord = (db: Kysely<unknown>, name: string): Table =>
  table(db, name)
    .addColumn('conversation_id', 'text', (column) => column.references('conversations.id').onDelete('set null'))
    .addColumn('created_at', 'bigint', required)
    .addColumn('due_at', 'bigint');

const accessTables = (db: Kysely<unknown>): Table[] => [
  table(db, 'staff')
    .addColumn('login', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('password_hash', 'text', required)
    .addColumn('active', 'integer', required),
  table(db, 'sessions', 'token_hash')
    .addColumn('staff_id', 'text', (column) => column.notNull().references('staff.id'))
    .addColumn('seen_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required),
  table(db, 'setup_links', 'token_hash').addColumn('expires_at', 'bigint', required),
  table(db, 'terminals')
    .addColumn('name', 'text', required)
    .addColumn('tasks', 'text')
    .addColumn('key_hash', 'text', (column) => column.unique()),
  table(db, 'devices')
    .addColumn('terminal_id', 'text', (column) => column.notNull().references('terminals.id'))
    .addColumn('kind', 'text', required)
    .addColumn('key_hash', 'text', (column) => column.notNull().unique()),
];

const counterTables = (db: Kysely<unknown>): Table[] => [
  deskRecord(db, 'tickets')
    .addColumn('number', 'text', required)
    .addColumn('service', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('counter', 'text')
    .addColumn('details', 'text', required)
    .addColumn('for_orders', 'integer', required)
    .addColumn('called_at', 'bigint'),
  deskRecord(db, 'orders')
    .addColumn('terminal_id', 'text')
    .addColumn('ticket_id', 'text', (column) => column.references('tickets.id').onDelete('set null'))
    .addColumn('phone_number', 'text', required)
    .addColumn('provider', 'text', required)
    .addColumn('amount', 'double precision', required)
    .addColumn('via', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('attention', 'text')
    .addColumn('claimed', 'integer', required)
    .addColumn('paid', 'integer', required)
    .addColumn('payment_reference', 'text')
    .addColumn('steps', 'text', required),
  deskRecord(db, 'requests')
    .addColumn('kind', 'text', required)
    .addColumn('task', 'text')
    .addColumn('details', 'text', required)
    .addColumn('handled_at', 'bigint'),
];

const visitorTables = (db: Kysely<unknown>): Table[] => [
  deskRecord(db, 'visits')
    .addColumn('terminal_id', 'text')
    .addColumn('pass_id', 'text')
    .addColumn('guest_name', 'text', required)
    .addColumn('host_name', 'text', required)
    .addColumn('alternative_name', 'text')
    .addColumn('alternative_email', 'text')
    .addColumn('round', 'integer', required)
    .addColumn('progress', 'text')
    .addColumn('meeting_at', 'bigint')
    .addColumn('room', 'text')
    .addColumn('status', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('decided_by', 'text')
    .addColumn('entered_at', 'bigint')
    .addColumn('left_at', 'bigint'),
  table(db, 'host_links', 'token_hash')
    .addColumn('visit_id', 'text', (column) => column.notNull().references('visits.id').onDelete('cascade'))
    .addColumn('host_name', 'text', required)
    .addColumn('expires_at', 'bigint', required),
  table(db, 'passes')
    .addColumn('code_hash', 'text', (column) => column.notNull().unique())
    .addColumn('guest_name', 'text', required)
    .addColumn('guest_email', 'text')
    .addColumn('host_name', 'text', required)
    .addColumn('host_email', 'text', required)
    .addColumn('room', 'text')
    .addColumn('meeting_at', 'bigint', required)
    .addColumn('valid_from', 'bigint', required)
    .addColumn('valid_until', 'bigint', required)
    .addColumn('status', 'text', required),
];

const machineryTables = (db: Kysely<unknown>): Table[] => [
  table(db, 'tallies', 'name').addColumn('value', 'integer', required).addColumn('expires_at', 'bigint', required),
  table(db, 'outbox')
    .addColumn('kind', 'text', required)
    .addColumn('subject_id', 'text', required)
    .addColumn('data', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('due_at', 'bigint')
    .addColumn('expires_at', 'bigint')
    .addColumn('error', 'text'),
];

export async function createDeskTables(db: Kysely<unknown>): Promise<void> {
  for (const tablesOf of [accessTables, counterTables, visitorTables, machineryTables]) {
    for (const each of tablesOf(db)) await each.execute();
  }
  for (const [name, indexes] of Object.entries(INDEXES)) {
    for (const columns of indexes) {
      await db.schema
        .createIndex([name, ...columns].join('_'))
        .on(name)
        .columns(columns)
        .execute();
    }
  }
}
