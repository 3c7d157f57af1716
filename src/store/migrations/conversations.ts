import type { CreateTableBuilder, Kysely } from 'kysely';
import { required } from './columns.js';

const partOfConversation = (db: Kysely<unknown>, table: string): CreateTableBuilder<string, string> =>
  db.schema
    .createTable(table)
    .addColumn('conversation_id', 'text', (column) =>
      column.notNull().references('conversations.id').onDelete('cascade'),
    )
    .addColumn('position', 'integer', required);

export async function createConversationTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('conversations')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('token_hash', 'text')
    .addColumn('terminal_id', 'text')
    .addColumn('position', 'integer', required)
    .addColumn('turn_count', 'integer', required)
    .addColumn('clerk_id', 'text')
    .addColumn('task', 'text')
    .addColumn('emotion', 'text')
    .addColumn('satisfaction', 'double precision')
    .addColumn('started_at', 'bigint', required)
    .addColumn('active_at', 'bigint', required)
    .addColumn('idle_seconds', 'integer', required)
    .addColumn('idle_at', 'bigint')
    .addColumn('warned', 'integer', required)
    .addColumn('ended_at', 'bigint')
    .addColumn('end_reason', 'text')
    .addColumn('profile', 'text', required)
    .addColumn('greeting', 'text', required)
    .addColumn('memory', 'text')
    .execute();
  for (const column of ['started_at', 'idle_at', 'ended_at']) {
    await db.schema.createIndex(`conversations_${column}`).on('conversations').column(column).execute();
  }

  await partOfConversation(db, 'events')
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('events_key', ['conversation_id', 'position'])
    .execute();

  await partOfConversation(db, 'turns')
    .addColumn('turn_id', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('intent', 'text', required)
    .addColumn('confidence', 'double precision', required)
    .addColumn('task', 'text')
    .addColumn('emotion', 'text', required)
    .addColumn('reaction', 'text')
    .addColumn('error', 'text')
    .addColumn('satisfaction', 'double precision', required)
    .addColumn('unanswered', 'integer', required)
    .addColumn('with_clerk', 'integer', required)
    .addColumn('text', 'text', required)
    .addColumn('slot_values', 'text', required)
    .addPrimaryKeyConstraint('turns_key', ['conversation_id', 'turn_id'])
    .execute();
  await db.schema.createIndex('turns_at').on('turns').column('at').execute();

  await partOfConversation(db, 'task_steps')
    .addColumn('at', 'bigint', required)
    .addColumn('task', 'text', required)
    .addColumn('step', 'text', required)
    .execute();
  await db.schema.createIndex('task_steps_conversation').on('task_steps').column('conversation_id').execute();
  await db.schema.createIndex('task_steps_at').on('task_steps').column('at').execute();
}
