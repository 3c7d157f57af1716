import type { Kysely, Transaction as KyselyTransaction } from 'kysely';
import type { ConversationTables } from './conversation-tables.js';
import type { DeskTables } from './desk-tables.js';
import type { LearningTables } from './learning/tables.js';

/**
 * Every table, in column types that both databases share: a time is milliseconds since 1970 in a `bigint`,
 * a flag is 0 or 1 in an `integer`, JSON is `text`, and an id is `text` from `newId`.
 */
export type Tables = ConversationTables & DeskTables & LearningTables;

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;
