import { readPositions } from '../../store/conversation-queries.js';
import type { Database } from '../../store/tables.js';
import type { Follower } from './follower.js';

const IDS_PER_QUERY = 500;

export interface Listener {
  readonly follower: Follower | undefined;
  catchUp(): Promise<void>;
}

/** The sockets of this server that follow each conversation. */
export class Audience {
  readonly #listeners = new Map<string, Set<Listener>>();

  add(conversationId: string, listener: Listener): void {
    this.#listeners.set(conversationId, (this.#listeners.get(conversationId) ?? new Set<Listener>()).add(listener));
  }

  remove(conversationId: string, listener: Listener): void {
    const listeners = this.#listeners.get(conversationId);
    if (listeners?.delete(listener) && listeners.size === 0) this.#listeners.delete(conversationId);
  }

  /** Brings up to date the conversation's sockets that have not reached `position`. */
  async wake(conversationId: string, position: number = Infinity): Promise<void> {
    const listeners = [...(this.#listeners.get(conversationId) ?? [])];
    const behind = listeners.filter(({ follower }) => follower && follower.position < position);
    await Promise.all(behind.map((listener) => listener.catchUp()));
  }

  /** Makes up for hints that were lost, and for turns that another server took. */
  async wakeStragglers(db: Database): Promise<void> {
    const ids = [...this.#listeners.keys()];
    for (let start = 0; start < ids.length; start += IDS_PER_QUERY) {
      const latest = await readPositions(db, ids.slice(start, start + IDS_PER_QUERY));
      await Promise.all(latest.map(({ id, position }) => this.wake(id, position)));
    }
  }
}
