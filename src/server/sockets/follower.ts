import type { Message, StoredTurn } from '../../contract/conversation.js';
import type { Conversations } from '../../engine/conversations/conversations.js';

/** A socket's place in one conversation's log. Its socket calls it one step at a time. */
export class Follower {
  readonly id: string;
  readonly token: string;
  /** Of the last message that the socket was sent. */
  position: number;
  readonly #conversations: Conversations;
  readonly #deliver: (message: Message) => void;

  constructor(
    { id, token, after }: { id: string; token: string; after: number },
    conversations: Conversations,
    deliver: (message: Message) => void,
  ) {
    this.id = id;
    this.token = token;
    this.position = after;
    this.#conversations = conversations;
    this.#deliver = deliver;
  }

  async catchUp(before: number = Infinity): Promise<void> {
    for (const message of await this.#conversations.messages(this.id, this.position)) {
      if (message.position >= before) return;
      this.#deliver(message);
      this.position = message.position;
    }
  }

  /** The socket's own turn reaches it as an acknowledgement, after all that came before it. */
  async pass({ position }: StoredTurn): Promise<void> {
    if (position > this.position + 1) await this.catchUp(position);
    this.position = Math.max(this.position, position);
  }
}
