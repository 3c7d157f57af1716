import { sql } from 'kysely';
import type { ConversationSummary, StaffTranscript } from '../../contract/staff/takeover.js';
import { Refusal } from '../../engine/refusal.js';
import { readMessages } from '../../store/conversation-queries.js';
import type { Database } from '../../store/tables.js';
import type { DeskParts } from '../parts.js';

const SHOWN = 100;

type Summary = ConversationSummary & { greeting: string };

/** One conversation, or else the live ones that have begun. */
async function readSummaries(db: Database, id?: string): Promise<Summary[]> {
  const all = db
    .selectFrom('conversations as c')
    .leftJoin('terminals', 'terminals.id', 'c.terminal_id')
    .leftJoin('staff', 'staff.id', 'c.clerk_id')
    .leftJoin('requests as help', (join) =>
      join.onRef('help.conversation_id', '=', 'c.id').on('help.kind', '=', 'help').on('help.handled_at', 'is', null),
    )
    .select(['c.id', 'c.task', 'c.emotion', 'c.satisfaction', 'c.greeting', 'c.turn_count as turns'])
    .select(['c.started_at as startedAt', 'c.active_at as activeAt', 'c.ended_at as endedAt'])
    .select(['terminals.name as terminal', 'help.created_at as calledAt', 'c.clerk_id', 'staff.name as clerk_name']);
  const query =
    id === undefined
      ? all
          .where('c.ended_at', 'is', null)
          .where('c.turn_count', '>', 0)
          .orderBy(sql`help.id is null and c.clerk_id is null`)
          .orderBy('c.satisfaction')
          .limit(SHOWN)
      : all.where('c.id', '=', id);
  return (await query.execute()).map(({ clerk_id, clerk_name, ...summary }) => ({
    ...summary,
    clerk: clerk_id && clerk_name ? { id: clerk_id, name: clerk_name } : null,
  }));
}

export async function listLiveConversations({ store }: DeskParts): Promise<ConversationSummary[]> {
  return (await readSummaries(store.db)).map(({ greeting: _greeting, ...summary }) => summary);
}

export async function readTranscript({ store }: DeskParts, id: string): Promise<StaffTranscript> {
  const [summary] = await readSummaries(store.db, id);
  if (!summary) throw new Refusal(404, 'There is no such conversation, or it has been deleted.');
  return { ...summary, messages: await readMessages(store.db, id) };
}
