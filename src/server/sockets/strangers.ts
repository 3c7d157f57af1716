import type { IncomingMessage } from 'node:http';
import type { Server, Socket } from 'socket.io';
import { LIMITS } from '../../contract/limits.js';
import { Refusal } from '../../engine/refusal.js';
import { addressOf } from '../access/address.js';
import { identify } from '../access/identify.js';
import type { Services } from '../services.js';
import { credentialsOf } from './connection.js';

type Line = Socket['conn'];

/** The sockets that have shown no key or session, by address, so that one stranger cannot take every place. */
export class Strangers {
  readonly #services: Services;
  readonly #counts = new Map<string, number>();
  readonly #addresses = new WeakMap<Line, string>();

  constructor(services: Services) {
    this.#services = services;
  }

  areTooMany(request: IncomingMessage): boolean {
    return (this.#counts.get(addressOf(request, this.#services.settings)) ?? 0) >= LIMITS.anonymousSockets;
  }

  /** A key arrives only after the handshake, so a socket counts from then until it has shown one. */
  watch(io: Server): void {
    const { site, settings } = this.#services;
    io.engine.on('connection', (line: Line) => {
      if (site.isLocal(line.request.headers)) return;
      const address = addressOf(line.request, settings);
      this.#addresses.set(line, address);
      this.#add(address, 1);
      line.once('close', () => this.#release(line));
    });
    // With the database down nobody can be recognised, and the socket stays counted.
    io.on('connection', (socket) => this.#recognise(socket).catch(() => {}));
  }

  async #recognise(socket: Socket): Promise<void> {
    if (!this.#addresses.has(socket.conn)) return;
    const caller = await identify(['terminal', 'clerk'], credentialsOf(socket), this.#services);
    if (!(caller instanceof Refusal)) this.#release(socket.conn);
  }

  #release(line: Line): void {
    const address = this.#addresses.get(line);
    this.#addresses.delete(line);
    if (address !== undefined) this.#add(address, -1);
  }

  #add(address: string, change: number): void {
    const count = (this.#counts.get(address) ?? 0) + change;
    if (count > 0) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }
}
