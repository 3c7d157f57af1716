import { type Client, type Conversation, connect, type Message } from '../../client/index.js';

/** A turn that the server has not acknowledged. */
export interface Outgoing {
  turnId: string;
  text: string;
  failed: boolean;
}

const ignore = (): void => {};

/** One customer's connection and conversation. It opens with their first words, and is held in memory only. */
export class Session {
  online = true;
  greeting = '';
  messages: Message[] = [];
  outgoing: Outgoing[] = [];
  readonly #client: Client;
  readonly #idleSeconds: number;
  readonly #onChange: () => void;
  #opening: Promise<Conversation> | undefined;
  #conversation: Conversation | undefined;
  #turns = 0;

  constructor(key: string | undefined, idleSeconds: number, onChange: () => void) {
    this.#client = connect({ key });
    this.#idleSeconds = idleSeconds;
    this.#onChange = onChange;
    this.#client.onConnection((online) => this.#set({ online }));
    this.#client.socket.on('connect_error', () => this.#set({ online: false }));
  }

  get conversationId(): string | undefined {
    return this.#conversation?.id;
  }

  get started(): boolean {
    return this.#turns > 0;
  }

  /** Words that are still on their way are not sent twice: they keep their `turnId`. */
  async say(text: string): Promise<void> {
    const earlier = this.outgoing.find((turn) => turn.text === text);
    if (earlier && !earlier.failed) return;
    const turn = earlier ?? { turnId: String(++this.#turns), text, failed: false };
    turn.failed = false;
    this.#set({ outgoing: [...new Set(this.outgoing).add(turn)] });
    try {
      await (await this.#open()).say(text, turn.turnId);
    } catch {
      turn.failed = true;
      this.#onChange();
    }
  }

  /** If it fails, the server warns again or ends the conversation. */
  keepAlive(): void {
    this.#conversation?.keepAlive().catch(ignore);
  }

  /** If the server cannot be told, the conversation idles out there. */
  async close(): Promise<void> {
    await this.#opening?.then((conversation) => conversation.close()).catch(ignore);
    this.#client.disconnect();
  }

  /** For a page that is going away, and its socket with it. */
  abandon(): void {
    if (!this.#conversation || this.#conversation.ended) return;
    const { id, token } = this.#conversation;
    const request = { method: 'DELETE', headers: { Authorization: `Bearer ${token}` }, keepalive: true };
    fetch(`/v1/conversations/${id}`, request).catch(ignore);
  }

  #open(): Promise<Conversation> {
    this.#opening ??= this.#client.open({ idleSeconds: this.#idleSeconds }).then(
      ({ conversation, greeting }) => {
        this.#conversation = conversation;
        conversation.onMessage((message) => this.#hear(message));
        this.#set({ greeting: greeting.text });
        return conversation;
      },
      (error: unknown) => {
        this.#opening = undefined;
        throw error;
      },
    );
    return this.#opening;
  }

  #hear(message: Message): void {
    const answered = message.type === 'turn' ? message.turn.turnId : undefined;
    this.#set({
      messages: [...this.messages, message],
      outgoing: this.outgoing.filter(({ turnId }) => turnId !== answered),
    });
  }

  #set(change: Partial<Pick<Session, 'online' | 'greeting' | 'messages' | 'outgoing'>>): void {
    Object.assign(this, change);
    this.#onChange();
  }
}
