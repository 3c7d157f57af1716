import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Message } from '../contract/conversation.js';
import type { Erasure } from '../contract/erasure.js';
import type { Turn } from '../contract/turn.js';
import { readMessages } from '../store/conversation-queries.js';
import {
  deleteConversations,
  findEndedBefore,
  type PersonalTexts,
  readPersonalTexts,
  rewriteTexts,
} from '../store/retention-queries.js';
import type { Store } from '../store/store.js';
import type { Database, Transaction } from '../store/tables.js';
import { isPhoneNumber, maskName, mentionsOf } from './mentions.js';

const BATCH = 200;
const DAY_MS = 24 * 60 * 60 * 1000;
/** The slot in which customers name themselves. */
const OWN_NAME = 'guest_name';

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

/** The slots that were given with the person as their value, as said or as the directory spells it. */
const slotsThat = (mentions: Mentions, messages: Message[]): Turn['slots'] =>
  messages.flatMap((message) => {
    if (message.type !== 'turn') return [];
    const { slots, state } = message.turn;
    return slots.filter(({ name, value }) => mentions(`${value}`) || mentions(`${state.slots[name] ?? ''}`));
  });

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

  /**
   * Deletes the person's own conversations and records, and masks their name in other people's conversations, as
   * when they were someone's host. A dry run only counts.
   */
  async erase(person: string, dryRun: boolean): Promise<Erasure> {
    const mentions = mentionsOf(person);
    const own: string[] = [];
    let [masked, records] = [0, 0];
    for await (const { id, profileName } of this.#conversationsWith(mentions)) {
      const slots = slotsThat(mentions, await readMessages(this.#store.db, id));
      if (isPhoneNumber(person) || mentions(profileName) || slots.some(({ name }) => name === OWN_NAME)) {
        own.push(id);
        continue;
      }
      masked += 1;
      // The words as they were typed, such as a surname alone or with a typo, name the person too.
      const spellings = [person, ...slots.map(({ text }) => text)];
      const mask = (text: string): string => spellings.reduce((rest, name) => maskName(rest, name), text);
      if (!dryRun) await this.#store.transaction((trx) => rewriteTexts(trx, id, mask));
    }
    for (const keeper of this.#keepers) {
      const found = (await keeper.findPerson?.(this.#store.db, mentions)) ?? [];
      records += found.length;
      if (!dryRun && found.length > 0) await this.#store.transaction(async (trx) => keeper.eraseRecords?.(trx, found));
    }
    if (!dryRun) {
      await this.#forget(own);
      await this.#store.scrub();
    }
    return { conversations: own.length, masked, records };
  }

  async *#conversationsWith(mentions: Mentions): AsyncGenerator<PersonalTexts> {
    for (let after: string | undefined = ''; after !== undefined; ) {
      const page = await readPersonalTexts(this.#store.db, after, BATCH);
      yield* page.filter(({ profileName, texts }) => mentions(profileName) || texts.some(mentions));
      after = page.at(-1)?.id;
      await yieldToOthers();
    }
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
