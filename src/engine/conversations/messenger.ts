import type { Message } from '../../contract/conversation.js';
import type { Notice } from '../../dialogue/errand.js';
import { insertEvent, type LiveConversation, lockLive, updateAt } from '../../store/conversation-queries.js';
import type { ConversationRow } from '../../store/conversation-tables.js';
import { afterCommit } from '../../store/store.js';
import type { Transaction } from '../../store/tables.js';
import { maskCardNumbers } from '../../understanding/card-numbers.js';
import type { Assistant, Memory } from '../assistant.js';
import type { Broadcast } from '../broadcast.js';
import type { StaffMember } from '../desk-port.js';
import { Refusal } from '../refusal.js';
import { activeAt } from './idle.js';

/** The broadcast topic whose key is a conversation with a new message. */
export const CONVERSATION_ADVANCED = 'conversation';

type Unplaced<Each> = Each extends Message ? Omit<Each, 'position' | 'at'> : never;
type Clerk = Pick<StaffMember, 'id' | 'name'>;

export const conversationGone = (): Refusal => new Refusal(404, 'This conversation has ended or does not exist.');

/** Adds to a conversation what happens between turns. The customer hears of it once the transaction commits. */
export class Messenger {
  readonly #assistant: Assistant;
  readonly #broadcast: Broadcast;
  readonly #now: () => number;

  constructor(assistant: Assistant, broadcast: Broadcast, now: () => number) {
    this.#assistant = assistant;
    this.#broadcast = broadcast;
    this.#now = now;
  }

  /** Tells the customer what happened at the desk. False when the conversation has ended and nobody hears. */
  async announce(trx: Transaction, conversationId: string, notice: Notice): Promise<boolean> {
    const conversation = await lockLive(trx, conversationId);
    if (!conversation) return false;
    const { reply, memory } = this.#assistant.announce(JSON.parse(conversation.memory) as Memory, notice);
    const message = { type: 'notice', reply, actions: notice.actions } as const;
    await this.append(trx, conversation, message, { memory: JSON.stringify(memory) });
    return true;
  }

  /** Silences the assistant. Refused while another clerk has the conversation. */
  async takeOver(trx: Transaction, conversationId: string, clerk: Clerk): Promise<void> {
    const conversation = await lockLive(trx, conversationId);
    if (!conversation) throw conversationGone();
    if (conversation.clerk_id === clerk.id) return;
    if (conversation.clerk_id !== null) throw new Refusal(409, 'A colleague has already taken this conversation.');
    await this.append(trx, conversation, { type: 'takeover', clerk: clerk.name }, { clerk_id: clerk.id });
  }

  async sayAsClerk(trx: Transaction, conversationId: string, clerk: Clerk, text: string): Promise<void> {
    const conversation = await lockLive(trx, conversationId);
    if (!conversation) throw conversationGone();
    if (conversation.clerk_id !== clerk.id) throw new Refusal(409, 'Take this conversation over before writing in it.');
    await this.append(trx, conversation, { type: 'clerk', clerk: clerk.name, text: maskCardNumbers(text) });
  }

  /** Gives the conversation back to the assistant, whichever clerk had it. */
  async handBack(trx: Transaction, conversationId: string): Promise<void> {
    const conversation = await lockLive(trx, conversationId);
    if (!conversation?.clerk_id) return;
    const memory = JSON.stringify(this.#assistant.interrupt(JSON.parse(conversation.memory) as Memory));
    await this.append(trx, conversation, { type: 'handback' }, { clerk_id: null, memory });
  }

  /** Adds a message to a conversation that `trx` has locked. Unless `changes` say otherwise, its idle time restarts. */
  async append(
    trx: Transaction,
    conversation: LiveConversation,
    message: Unplaced<Message>,
    changes: Partial<ConversationRow> = {},
  ): Promise<void> {
    const at = this.#now();
    const position = conversation.position + 1;
    await updateAt(trx, conversation, { ...activeAt(at, conversation.idle_seconds), ...changes, position });
    await insertEvent(trx, conversation.id, { ...message, position, at });
    afterCommit(trx, () => this.#broadcast.publish(CONVERSATION_ADVANCED, conversation.id));
  }
}
