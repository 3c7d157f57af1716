import type { Message } from '../contract/conversation.js';
import type { Profile } from '../contract/turn.js';
import { readMessages } from './conversation-queries.js';
import type { Database } from './tables.js';

const PAGE_SIZE = 500;

export interface StoredConversation {
  id: string;
  profile: Profile;
  messages: Message[];
}

/** Every conversation that has a turn and began at `since` or later, oldest first, holding one in memory at a time. */
export async function* readConversations(db: Database, since: number = 0): AsyncGenerator<StoredConversation> {
  let last: { id: string; started_at: number } | undefined = { id: '', started_at: since };
  while (last) {
    const { id, started_at }: { id: string; started_at: number } = last;
    const page = await db
      .selectFrom('conversations')
      .select(['id', 'started_at', 'profile'])
      .where('turn_count', '>', 0)
      .where('started_at', '>=', started_at)
      .where((row) => row.or([row('started_at', '>', started_at), row('id', '>', id)]))
      .orderBy('started_at')
      .orderBy('id')
      .limit(PAGE_SIZE)
      .execute();
    for (const row of page) {
      const messages = await readMessages(db, row.id);
      // One that was erased since its page was read has no messages left.
      if (messages.length > 0) yield { id: row.id, profile: JSON.parse(row.profile) as Profile, messages };
    }
    last = page.at(-1);
  }
}
