import { randomUUID } from 'node:crypto';
import type { Socket } from 'socket.io';
import { LIMITS } from '../../contract/limits.js';
import type { Acknowledgement } from '../../contract/problem.js';
import { Lanes } from '../../engine/lanes.js';
import { Refusal } from '../../engine/refusal.js';
import { addressOf } from '../access/address.js';
import { bearerOf, type Credentials } from '../access/identify.js';
import { admit, parseInput, reportFailure } from '../endpoint.js';
import type { Services } from '../services.js';
import type { Audience } from './audience.js';
import { SOCKET_EVENTS } from './events.js';
import { Follower } from './follower.js';
import type { Peer, SocketEvent } from './socket-event.js';

const EVENTS_BY_NAME = new Map(SOCKET_EVENTS.map((event) => [event.name, event]));

/** A socket's calls and deliveries take turns, so that its messages arrive once and in order. */
const steps = new Lanes();

export const credentialsOf = ({ handshake: { headers, auth } }: Socket, conversation?: Follower): Credentials => ({
  headers,
  key: typeof auth.key === 'string' ? auth.key : bearerOf(headers),
  conversation,
});

/** Answers one socket's events, and sends it its conversation's messages. */
export class Connection implements Peer {
  readonly socket: Socket;
  follower: Follower | undefined;
  readonly #services: Services;
  readonly #audience: Audience;
  readonly #address: string;

  constructor(socket: Socket, services: Services, audience: Audience) {
    this.socket = socket;
    this.#services = services;
    this.#audience = audience;
    this.#address = addressOf(socket.request, services.settings);
  }

  listen(): void {
    this.socket.onAny(async (name: string, ...payload: unknown[]) => {
      const acknowledge = typeof payload.at(-1) === 'function' ? (payload.pop() as Acknowledge) : (): void => {};
      const event = EVENTS_BY_NAME.get(name);
      try {
        if (!event) throw new Refusal(404, 'There is no such event.');
        await this.#schedule(event, async () => acknowledge({ ok: true, data: await this.#call(event, payload[0]) }));
      } catch (error) {
        acknowledge({ ok: false, error: reportFailure(this.#services, error, event?.name ?? '', randomUUID()) });
      }
    });
    this.socket.on('disconnect', () => this.#leave());
  }

  follow(place: { id: string; token: string; after: number }): Follower {
    this.#leave();
    this.follower = new Follower(place, this.#services.conversations, (message) => {
      this.socket.emit('message', message);
    });
    if (this.socket.connected) this.#audience.add(place.id, this);
    return this.follower;
  }

  /** Sends whatever the socket has not had yet. */
  catchUp(): Promise<void> {
    return steps.run(this.socket.id, async () => this.follower?.catchUp());
  }

  #leave(): void {
    if (this.follower) this.#audience.remove(this.follower.id, this);
  }

  #schedule({ concurrent, usesModels = false }: SocketEvent, step: () => Promise<void>): Promise<void> {
    if (!concurrent && steps.length(this.socket.id) >= 2 * LIMITS.waitingTurnsPerConversation) {
      throw new Refusal(429, 'Too many events of this socket are waiting.', 1);
    }
    const counted = (): Promise<void> => this.#services.workload.run(usesModels, step);
    return concurrent ? counted() : steps.run(this.socket.id, counted);
  }

  async #call(event: SocketEvent, payload: unknown): Promise<unknown> {
    const services = this.#services;
    const caller = await admit(services, event, credentialsOf(this.socket, this.follower), this.#address);
    return (await event.handle({ caller, body: parseInput(event.body, payload), peer: this, services })) ?? null;
  }
}

type Acknowledge = (answer: Acknowledgement<unknown>) => void;
