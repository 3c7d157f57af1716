import type { Topic } from '../contract/staff/office.js';
import type { Broadcast } from '../engine/broadcast.js';
import { afterCommit } from '../store/store.js';
import type { Transaction } from '../store/tables.js';

/** The broadcast topic whose key is the `Topic` that has changed. */
export const DESK_CHANGED = 'desk';

const GATHER_MS = 300;

/** Tells consoles what to fetch again. However busy the desk is, a server sends each topic a few times a second. */
export class Changes {
  readonly #broadcast: Broadcast;
  readonly #topics = new Set<Topic>();
  #timer: NodeJS.Timeout | undefined;

  constructor(broadcast: Broadcast) {
    this.#broadcast = broadcast;
  }

  note(trx: Transaction, topic: Topic): void {
    afterCommit(trx, () => this.noteNow(topic));
  }

  noteNow(topic: Topic): void {
    this.#topics.add(topic);
    this.#timer ??= setTimeout(() => this.#publish(), GATHER_MS).unref();
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #publish(): void {
    this.#timer = undefined;
    for (const topic of this.#topics) this.#broadcast.publish(DESK_CHANGED, topic);
    this.#topics.clear();
  }
}
