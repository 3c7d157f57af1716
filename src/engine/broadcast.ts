import { EventEmitter } from 'node:events';

type Relay = (topic: string, key: string) => void;

/**
 * Tells every server that something in the store has changed. It carries no data, and a hint sent while the
 * database is down is lost, so listeners read the store and also look again now and then.
 */
export class Broadcast {
  readonly #listeners = new EventEmitter().setMaxListeners(0);
  #relay: Relay | undefined;

  publish(topic: string, key: string = ''): void {
    this.publishHere(topic, key);
    this.#relay?.(topic, key);
  }

  /** Reaches this server's listeners only. */
  publishHere(topic: string, key: string): void {
    this.#listeners.emit(topic, key);
  }

  subscribe(topic: string, listener: (key: string) => void): void {
    this.#listeners.on(topic, listener);
  }

  /** Sets how hints reach the other servers. */
  relayThrough(relay: Relay): void {
    this.#relay = relay;
  }
}
