import type { Message, Opened, OpenRequest, StoredTurn, Transcript, TurnRequest } from '../../contract/conversation.js';
import { LIMITS } from '../../contract/limits.js';
import type { Profile } from '../../contract/turn.js';
import {
  findIdle,
  hasToken,
  type LiveConversation,
  lockLive,
  readMessages,
  updateAt,
} from '../../store/conversation-queries.js';
import { hashSecret, newId, newSecret } from '../../store/secrets.js';
import type { Transaction } from '../../store/tables.js';
import { maskCardNumbers } from '../../understanding/card-numbers.js';
import type { Terminal } from '../desk-port.js';
import { Lanes } from '../lanes.js';
import { Refusal } from '../refusal.js';
import { activeAt, warningSeconds } from './idle.js';
import { conversationGone } from './messenger.js';
import type { ConversationParts } from './parts.js';
import { takeTurn } from './take-turn.js';

const IDLE_BATCH = 50;

const withoutCards = (profile: Profile): Profile =>
  Object.fromEntries(
    Object.entries(profile).map(([trait, value]) => [
      trait,
      typeof value === 'string' ? maskCardNumbers(value) : value,
    ]),
  );

/** The life of conversations. All of it is in the store, so any server can take any step. */
export class Conversations {
  readonly #parts: ConversationParts;
  readonly #lanes = new Lanes();

  constructor(parts: ConversationParts) {
    this.#parts = parts;
  }

  async open(request: OpenRequest, terminal?: Terminal): Promise<Opened> {
    const { assistant, store, now } = this.#parts;
    const profile = withoutCards(request.profile ?? {});
    const { reply, memory } = assistant.greet(profile, terminal?.tasks);
    const idleSeconds = Math.min(request.idleSeconds ?? Infinity, this.#parts.idleSeconds);
    const [id, token, at] = [newId(), newSecret(), now()];
    await store.db
      .insertInto('conversations')
      .values({
        id,
        token_hash: hashSecret(token),
        terminal_id: terminal?.id ?? null,
        profile: JSON.stringify(profile),
        greeting: reply.text,
        memory: JSON.stringify(memory),
        position: 0,
        turn_count: 0,
        started_at: at,
        idle_seconds: idleSeconds,
        ...activeAt(at, idleSeconds),
      })
      .execute();
    return { id, token, reply };
  }

  /** Whether the token belongs to this conversation, and the conversation is still live. */
  admits(id: string, token: string): Promise<boolean> {
    return hasToken(this.#parts.store.db, id, hashSecret(token));
  }

  /** Resolves once the turn and its errands are on disk. */
  async takeTurn(id: string, request: TurnRequest): Promise<StoredTurn> {
    if (this.#lanes.length(id) >= LIMITS.waitingTurnsPerConversation) {
      throw new Refusal(429, 'Too many turns of this conversation are waiting.', 1);
    }
    // Turns that reach one server keep their order, and none is decided only to be overtaken.
    return this.#lanes.run(id, () => takeTurn(this.#parts, id, request));
  }

  messages(id: string, after: number): Promise<Message[]> {
    return readMessages(this.#parts.store.db, id, after);
  }

  async transcript(id: string): Promise<Transcript> {
    const log = await this.messages(id, 0);
    const turns = log.flatMap((message) => (message.type === 'turn' ? [message.turn] : []));
    const state = turns.at(-1)?.state ?? { task: null, slots: {} };
    return { id, state, turns, messages: log.filter(({ type }) => type !== 'turn') };
  }

  keepAlive(id: string): Promise<void> {
    return this.#withLive(id, (trx, conversation) => this.#extend(trx, conversation));
  }

  close(id: string): Promise<void> {
    return this.#lanes.run(id, () => this.#withLive(id, (trx, conversation) => this.#end(trx, conversation, 'closed')));
  }

  /** Warns the conversations that have gone quiet, and ends those whose warning has run out. */
  async sweepIdle(): Promise<void> {
    const { store, now } = this.#parts;
    for (let full = true; full; ) {
      const due = await findIdle(store.db, now(), IDLE_BATCH);
      if (due.length === 0) return;
      await store.transaction(async (trx) => {
        // In one order, so that two servers that sweep at once do not deadlock.
        for (const id of due.toSorted()) await this.#timeOut(trx, id);
      });
      full = due.length === IDLE_BATCH;
    }
  }

  async #timeOut(trx: Transaction, id: string): Promise<void> {
    const { desk, messenger, now } = this.#parts;
    const conversation = await lockLive(trx, id);
    if (!conversation?.idle_at || conversation.idle_at > now()) return;
    if (this.#lanes.length(id) > 0 || (await desk.keepsWaiting(trx, id))) return this.#extend(trx, conversation);
    if (conversation.warned) return this.#end(trx, conversation, 'idle');
    const seconds = warningSeconds(conversation.idle_seconds);
    const warned = { warned: 1, idle_at: now() + seconds * 1000, active_at: conversation.active_at } as const;
    await messenger.append(trx, conversation, { type: 'idle', seconds }, warned);
  }

  async #extend(trx: Transaction, conversation: LiveConversation): Promise<void> {
    await updateAt(trx, conversation, activeAt(this.#parts.now(), conversation.idle_seconds));
  }

  async #end(trx: Transaction, conversation: LiveConversation, reason: 'closed' | 'idle'): Promise<void> {
    const { desk, messenger, now } = this.#parts;
    const ended = { ended_at: now(), end_reason: reason, token_hash: null, memory: null, idle_at: null };
    await messenger.append(trx, conversation, { type: 'ended', reason }, ended);
    await desk.conversationEnded(trx, conversation.id);
  }

  #withLive(id: string, work: (trx: Transaction, conversation: LiveConversation) => Promise<void>): Promise<void> {
    return this.#parts.store.transaction(async (trx) => {
      const conversation = await lockLive(trx, id);
      if (!conversation) throw conversationGone();
      await work(trx, conversation);
    });
  }
}
