import type { Kysely } from 'kysely';
import { required } from './columns.js';

export async function createLearningTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('fixes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('text', 'text', required)
    .addColumn('task', 'text')
    .addColumn('answer', 'text')
    .addColumn('author', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await db.schema
    .createTable('reviewed_turns')
    .addColumn('conversation_id', 'text', (column) =>
      required(column).references('conversations.id').onDelete('cascade'),
    )
    .addColumn('position', 'integer', required)
    .addColumn('fix_id', 'text', (column) => column.references('fixes.id').onDelete('cascade'))
    .addPrimaryKeyConstraint('reviewed_turns_key', ['conversation_id', 'position'])
    .execute();
}
