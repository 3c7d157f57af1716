import type { Kysely } from 'kysely';
import { createConversationTables } from './conversations.js';
import { createDeskTables } from './desk.js';
import { createLearningTables } from './learning.js';

/** Applied in this order, and recorded by name. A released migration never changes: add another. */
export const MIGRATIONS: Record<string, (db: Kysely<unknown>) => Promise<void>> = {
  conversations: createConversationTables,
  desk: createDeskTables,
  learning: createLearningTables,
};
