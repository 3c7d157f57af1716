import type { OutboxRow } from '../../store/desk-tables.js';
import type { Transaction } from '../../store/tables.js';
import { MINUTE, SECOND } from '../calendar.js';
import type { Delivery, DeliveryKind, Outcome } from '../connectors/connector.js';
import type { DeskParts } from '../parts.js';
import type { Handling, Handlings } from './outbox.js';

/** Twice the longest time-out of a connector. When it runs out, the server that held the delivery has died. */
export const LEASE_MS = MINUTE;
const LONGEST_PAUSE_MS = 5 * MINUTE;
/** For each kind, so that a slow provider never holds up a turnstile. */
const AT_ONCE = 8;

const pauseAfter = (attempts: number): number => Math.min(SECOND * 2 ** attempts, LONGEST_PAUSE_MS);

const deliveryOf = ({ id, kind, created_at, data }: OutboxRow): Delivery =>
  ({ id, kind, createdAt: created_at, data: JSON.parse(data) }) as Delivery;

/** Takes due deliveries from the outbox under a lease, so that any number of servers can share it. */
export class Dispatcher {
  readonly #desk: DeskParts;
  readonly #handlings: Handlings;
  readonly #onError: (error: unknown) => void;
  readonly #inHand = new Map<Promise<void>, string>();
  #claiming = Promise.resolve();
  #wakeDue = false;
  #closed = false;

  constructor(desk: DeskParts, handlings: Handlings, onError: (error: unknown) => void) {
    this.#desk = desk;
    this.#handlings = handlings;
    this.#onError = onError;
  }

  /** Starts whatever is due, without waiting for it. */
  wake(): void {
    if (this.#wakeDue || this.#closed) return;
    this.#wakeDue = true;
    this.#claiming = this.#claiming.then(() => this.#startDue()).catch(this.#onError);
  }

  /** Resolves when nothing is being delivered. */
  async idle(): Promise<void> {
    for (let seen: Promise<void> | undefined; seen !== this.#claiming || this.#inHand.size > 0; ) {
      seen = this.#claiming;
      await Promise.all([seen, ...this.#inHand.keys()]);
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.idle();
  }

  async #startDue(): Promise<void> {
    this.#wakeDue = false;
    const { store, now } = this.#desk;
    const due = await store.db.selectFrom('outbox').select('kind').distinct().where('due_at', '<=', now()).execute();
    for (const { kind } of due) {
      const room = AT_ONCE - [...this.#inHand.values()].filter((each) => each === kind).length;
      if (room === 0) continue;
      for (const entry of await store.transaction((trx) => this.#claim(trx, kind, room))) this.#start(entry);
    }
  }

  async #claim(trx: Transaction, kind: string, most: number): Promise<OutboxRow[]> {
    const now = this.#desk.now();
    const query = trx.selectFrom('outbox').select('id').where('kind', '=', kind).where('due_at', '<=', now);
    const ids = (await query.orderBy('due_at').limit(most).forUpdate().skipLocked().execute()).map(({ id }) => id);
    if (ids.length === 0) return [];
    return trx
      .updateTable('outbox')
      .set((row) => ({ attempts: row('attempts', '+', 1), due_at: now + LEASE_MS }))
      .where('id', 'in', ids)
      .returningAll()
      .execute();
  }

  #start(entry: OutboxRow): void {
    const work: Promise<void> = this.#deliver(entry)
      .catch(this.#onError)
      .finally(() => {
        this.#inHand.delete(work);
        this.wake();
      });
    this.#inHand.set(work, entry.kind);
  }

  async #deliver(entry: OutboxRow): Promise<void> {
    const delivery = deliveryOf(entry);
    const connector = this.#desk.connectors[delivery.kind];
    if (!connector) return this.#abandon(entry, 'Its connector is no longer set up');
    if (entry.attempts > connector.attempts) return this.#abandon(entry, 'The server stopped during the last attempt');
    if (this.#desk.now() > (entry.expires_at ?? Infinity)) {
      return this.#abandon(entry, entry.error ?? 'It was too late to send');
    }
    const { prepare } = this.#handlingOf(entry);
    const data = prepare ? await prepare(this.#desk, delivery) : delivery.data;
    if (!data) return this.#finish(entry, { result: 'delivered' });
    const outcome = await connector.deliver({ ...delivery, data } as Delivery);
    if (outcome.result !== 'unknown' || entry.attempts === connector.attempts) return this.#finish(entry, outcome);
    await this.#desk.store.db
      .updateTable('outbox')
      .set({ due_at: this.#desk.now() + pauseAfter(entry.attempts), error: outcome.error })
      .where('id', '=', entry.id)
      .where('attempts', '=', entry.attempts)
      .execute();
  }

  /** Gives up without making the attempt that was claimed. */
  #abandon(entry: OutboxRow, error: string): Promise<void> {
    return this.#finish(entry, { result: 'unknown', error }, entry.attempts - 1);
  }

  #finish(entry: OutboxRow, outcome: Outcome, attempts: number = entry.attempts): Promise<void> {
    const { store, changes } = this.#desk;
    return store.transaction(async (trx) => {
      const query = trx.selectFrom('outbox').select(['attempts', 'due_at']).where('id', '=', entry.id).forUpdate();
      const current = await query.executeTakeFirst();
      // After our lease ran out another server claimed the delivery, and its end is for that server to record.
      if (!current?.due_at || current.attempts !== entry.attempts) return;
      if (outcome.result === 'delivered') await trx.deleteFrom('outbox').where('id', '=', entry.id).execute();
      else {
        const givenUp = { due_at: null, data: '{}', error: outcome.error, attempts };
        await trx.updateTable('outbox').set(givenUp).where('id', '=', entry.id).execute();
        changes.note(trx, 'failures');
      }
      await this.#handlingOf(entry).settle?.(this.#desk, trx, deliveryOf(entry).data, outcome);
    });
  }

  #handlingOf({ kind }: OutboxRow): Handling<DeliveryKind> {
    return (this.#handlings[kind as DeliveryKind] ?? {}) as Handling<DeliveryKind>;
  }
}
