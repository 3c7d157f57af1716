import { io, type Socket } from 'socket.io-client';
import type { Opened, OpenRequest, ResumeRequest } from '../contract/conversation.js';
import type { Prediction } from '../contract/prediction.js';
import type { Reply, Turn } from '../contract/turn.js';
import { Conversation, type MessageListener } from './conversation.js';
import { unreachable } from './errors.js';
import { Link } from './link.js';

const DEFAULT_PATIENCE_MS = 90_000;

export interface ClientOptions {
  /** The server's address. In a browser, the page's own unless given. */
  url?: string;
  /** A terminal key. A loopback server needs none. */
  key?: string;
  /** How long a call is retried while the server is away or busy. */
  patienceMs?: number;
}

/** A connection that mends itself. It holds one conversation at a time. */
export class Client {
  readonly #link: Link;
  #conversation: Conversation | undefined;

  constructor({ url, key, patienceMs = DEFAULT_PATIENCE_MS }: ClientOptions = {}) {
    // Websockets alone, so that several servers need no sticky sessions.
    const options = { auth: { key }, transports: ['websocket'], forceNew: true, reconnectionDelay: 300 };
    this.#link = new Link(io(url, options), patienceMs);
  }

  /** The Socket.IO socket, for events that this client has no method for. */
  get socket(): Socket {
    return this.#link.socket;
  }

  /** Resolves once connected, and rejects if the next try fails. Calls need not wait for it: they are retried. */
  reach(): Promise<void> {
    if (this.socket.connected) return Promise.resolve();
    return new Promise((resolve, reject) => {
      this.socket.once('connect', resolve).once('connect_error', ({ message }) => reject(unreachable(message)));
    });
  }

  /** Hears when the connection drops and when it is back. Returns how to stop. */
  onConnection(listener: (connected: boolean) => void): () => void {
    const tell = (): void => listener(this.socket.connected);
    this.socket.on('connect', tell).on('disconnect', tell);
    return () => this.socket.off('connect', tell).off('disconnect', tell);
  }

  async open(request: OpenRequest = {}): Promise<{ conversation: Conversation; greeting: Reply }> {
    this.#conversation?.detach();
    const opened = await this.#request<Opened>('conversation:open', request);
    this.#conversation = new Conversation(this.#link, opened, true);
    return { conversation: this.#conversation, greeting: opened.reply };
  }

  /** Takes up a conversation again. `listener` has heard everything after `after` by the time this resolves. */
  async resume(place: ResumeRequest, listener?: MessageListener): Promise<Conversation> {
    this.#conversation?.detach();
    const conversation = new Conversation(this.#link, place, false);
    this.#conversation = conversation;
    if (listener) conversation.onMessage(listener);
    await conversation.catchUp();
    return conversation;
  }

  /** Works out the next turn of any dialogue. It stores nothing and does nothing. */
  predict(prediction: Prediction): Promise<Turn> {
    return this.#request('predict', prediction);
  }

  /** Hangs up. An open conversation lives on until it is resumed or idles out. */
  disconnect(): void {
    this.#conversation?.detach();
    this.socket.disconnect();
  }

  #request<Data>(event: string, payload: object): Promise<Data> {
    return this.#link.persist(() => this.#link.send<Data>(event, payload));
  }
}

export const connect = (options?: ClientOptions): Client => new Client(options);
