import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { deleteConversations, findEndedBefore, readPersonalTexts } from '../store/retention-queries.js';
import type { Store } from '../store/store.js';
import type { Database, Transaction } from '../store/tables.js';

const BATCH = 200;
const DAY_MS = 24 * 60 * 60 * 1000;
/** A shorter run of digits is not one person's telephone number. */
const PHONE_DIGITS = 7;

/** Whether a stored text names the person whose data is to be erased. */
export type Mentions = (text: string) => boolean;

/** A part of the product that keeps personal data in tables of its own. */
export interface DataKeeper {
  /** Drops or blanks what it holds from these conversations, which are about to be deleted. */
  forgetConversations?(trx: Transaction, conversationIds: readonly string[]): Promise<void>;
  /** Drops or blanks its records from before this time. */
  expire?(trx: Transaction, before: number): Promise<void>;
  /** The ids of its records that name the person. */
  findPerson?(db: Database, mentions: Mentions): Promise<string[]>;
  /** Drops or blanks records that `findPerson` found. */
  eraseRecords?(trx: Transaction, ids: readonly string[]): Promise<void>;
}

const wordsOf = (text: string): string =>
  ` ${text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
const digitsOf = (text: string): string => text.replace(/[\s().+-]/g, '');

/** Matches a name or an address as whole words, whatever their case and accents, and a number however it is spaced. */
function mentionsOf(person: string): Mentions {
  const digits = digitsOf(person).replace(/^00/, '');
  if (digits.length >= PHONE_DIGITS && /^\d+$/.test(digits)) return (text) => digitsOf(text).includes(digits);
  const words = wordsOf(person);
  return (text) => wordsOf(text).includes(words);
}

/** Deletes personal data when it is old, or when its owner asks. */
export class Retention {
  readonly #store: Store;
  readonly #keepers: readonly DataKeeper[];
  readonly #days: number;

  constructor(store: Store, keepers: readonly DataKeeper[], days: number) {
    this.#store = store;
    this.#keepers = keepers;
    this.#days = days;
  }

  async expire(now: number): Promise<void> {
    const before = now - this.#days * DAY_MS;
    for (let full = true; full; ) {
      const ids = await findEndedBefore(this.#store.db, before, BATCH);
      await this.#forget(ids);
      full = ids.length === BATCH;
    }
    await this.#store.transaction(async (trx) => {
      for (const keeper of this.#keepers) await keeper.expire?.(trx, before);
    });
  }

  /** Erases every conversation and record that names the person, and counts them. A dry run only counts. */
  async erase(person: string, dryRun: boolean): Promise<{ conversations: number; records: number }> {
    const mentions = mentionsOf(person);
    const ids = await this.#findConversations(mentions);
    let records = 0;
    for (const keeper of this.#keepers) {
      const found = (await keeper.findPerson?.(this.#store.db, mentions)) ?? [];
      records += found.length;
      if (!dryRun && found.length > 0) await this.#store.transaction(async (trx) => keeper.eraseRecords?.(trx, found));
    }
    if (!dryRun) {
      await this.#forget(ids);
      await this.#store.scrub();
    }
    return { conversations: ids.length, records };
  }

  async #findConversations(mentions: Mentions): Promise<string[]> {
    const ids: string[] = [];
    for (let after: string | undefined = ''; after !== undefined; ) {
      const page = await readPersonalTexts(this.#store.db, after, BATCH);
      ids.push(...page.filter(({ texts }) => texts.some(mentions)).map(({ id }) => id));
      after = page.at(-1)?.id;
      await yieldToOthers();
    }
    return ids;
  }

  async #forget(ids: readonly string[]): Promise<void> {
    for (let start = 0; start < ids.length; start += BATCH) {
      const batch = ids.slice(start, start + BATCH);
      await this.#store.transaction(async (trx) => {
        for (const keeper of this.#keepers) await keeper.forgetConversations?.(trx, batch);
        await deleteConversations(trx, batch);
      });
    }
  }
}
