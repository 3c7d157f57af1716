import type { Message, StoredTurn } from '../contract/conversation.js';
import { SportelloError } from './errors.js';
import type { Link } from './link.js';

const GONE = [401, 404];

export type MessageListener = (message: Message) => void;

/** `crypto.randomUUID` is missing from pages that are served without TLS. */
const newTurnId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** One conversation, kept whole across dropped connections and restarted servers. */
export class Conversation {
  readonly id: string;
  readonly token: string;
  readonly #link: Link;
  readonly #listeners = new Set<MessageListener>();
  /** A message can overtake the acknowledgement of the turn before it, and then waits here. */
  readonly #early = new Map<number, Message>();
  #position: number;
  #ended = false;
  #attachedTo: string | undefined;
  #lastCall: Promise<unknown> = Promise.resolve();

  /** Made by the client's `open` and `resume`. `attached` says that the socket follows it already. */
  constructor(link: Link, place: { id: string; token: string; after?: number }, attached: boolean) {
    this.id = place.id;
    this.token = place.token;
    this.#link = link;
    this.#position = place.after ?? 0;
    this.#attachedTo = attached ? link.socket.id : undefined;
    link.socket.on('message', this.#receive).on('connect', this.#rejoin);
  }

  /** Of the latest message: the `after` with which to resume elsewhere. */
  get position(): number {
    return this.#position;
  }

  get ended(): boolean {
    return this.#ended;
  }

  /** Hears every message once and in order, this client's own turns included. Returns how to stop. */
  onMessage(listener: MessageListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Takes a turn, resending it under the same `turnId` until it is acknowledged. Turns keep their order. */
  say(text: string, turnId: string = newTurnId()): Promise<StoredTurn> {
    return this.#call(async () => {
      const turn = await this.#link.send<StoredTurn>('turn', { text, turnId });
      this.#receive({ type: 'turn', position: turn.position, at: Date.now(), turn });
      return turn;
    });
  }

  /** Answers an idle warning. */
  async keepAlive(): Promise<void> {
    await this.#call(() => this.#link.send('conversation:keep-alive'));
  }

  async close(): Promise<void> {
    await this.#call(() => this.#link.send('conversation:close')).catch((error: unknown) => {
      if (!this.#ended) throw error;
    });
  }

  /** Resolves once every message so far has been heard. */
  catchUp(): Promise<void> {
    return this.#call(async () => {});
  }

  /** Stops following, and leaves the conversation open on the server. */
  detach(): void {
    this.#ended = true;
    this.#link.socket.off('message', this.#receive).off('connect', this.#rejoin);
  }

  #call<Data>(send: () => Promise<Data>): Promise<Data> {
    const attempt = async (): Promise<Data> => {
      if (this.#ended) throw new SportelloError({ status: 404, detail: 'This conversation has ended.' });
      try {
        await this.#attach();
        return await send();
      } catch (error) {
        if (error instanceof SportelloError && GONE.includes(error.status)) this.#endUnseen();
        throw error;
      }
    };
    const result = this.#lastCall.then(() => this.#link.persist(attempt));
    this.#lastCall = result.catch(() => {});
    return result;
  }

  async #attach(): Promise<void> {
    const connection = this.#link.socket.id;
    if (connection !== undefined && connection === this.#attachedTo) return;
    await this.#link.send('conversation:resume', { id: this.id, token: this.token, after: this.#position });
    this.#attachedTo = connection;
  }

  /** It ended while the connection was down, and its token can no longer read the message that says so. */
  #endUnseen(): void {
    this.#receive({ type: 'ended', reason: 'idle', position: this.#position + 1, at: Date.now() });
  }

  /** A failure has nobody to go to; the next call or connection tries again. */
  readonly #rejoin = (): void => {
    this.catchUp().catch(() => {});
  };

  readonly #receive = (message: Message): void => {
    if (message.position > this.#position) this.#early.set(message.position, message);
    for (let next = this.#takeNext(); next; next = this.#takeNext()) {
      this.#position = next.position;
      if (next.type === 'ended') this.detach();
      for (const listener of this.#listeners) listener(next);
    }
  };

  #takeNext(): Message | undefined {
    const next = this.#ended ? undefined : this.#early.get(this.#position + 1);
    this.#early.delete(this.#position + 1);
    return next;
  }
}
