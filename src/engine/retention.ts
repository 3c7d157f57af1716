import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Message } from '../contract/conversation.js';
import type { Erasure } from '../contract/erasure.js';
import type { Turn } from '../contract/turn.js';
import { lockLive, readMessages } from '../store/conversation-queries.js';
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

/** A keeper's records that name a person. */
export interface Findings {
  /** The ids of those that can go. */
  erasable: string[];
  /** How many have to stay for now. */
  kept: number;
}

/** A part of the product that keeps personal data in tables of its own. */
export interface DataKeeper {
  /** Winds up what waits on a conversation that is about to be erased, and may still be live. */
  conversationErased?(trx: Transaction, conversationId: string): Promise<void>;
  /** Drops or blanks its records from before this time. */
  expire?(trx: Transaction, before: number): Promise<void>;
  findPerson(db: Database, mentions: Mentions): Promise<Findings>;
  /** Drops or blanks records that `findPerson` found. */
  eraseRecords(trx: Transaction, ids: readonly string[]): Promise<void>;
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
      if (ids.length > 0) await this.#store.transaction((trx) => deleteConversations(trx, ids));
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
    let [masked, records, kept] = [0, 0, 0];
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
    // First, since it may cancel an unpaid order, which can then lose its number too.
    if (!dryRun) for (const id of own) await this.#eraseConversation(id);
    for (const keeper of this.#keepers) {
      const { erasable, kept: unfinished } = await keeper.findPerson(this.#store.db, mentions);
      records += erasable.length;
      kept += unfinished;
      if (!dryRun && erasable.length > 0) await this.#store.transaction((trx) => keeper.eraseRecords(trx, erasable));
    }
    if (!dryRun) await this.#store.scrub();
    return { conversations: own.length, masked, records, kept };
  }

  async *#conversationsWith(mentions: Mentions): AsyncGenerator<PersonalTexts> {
    for (let after: string | undefined = ''; after !== undefined; ) {
      const page = await readPersonalTexts(this.#store.db, after, BATCH);
      yield* page.filter(({ profileName, texts }) => mentions(profileName) || texts.some(mentions));
      after = page.at(-1)?.id;
      await yieldToOthers();
    }
  }

  #eraseConversation(id: string): Promise<void> {
    return this.#store.transaction(async (trx) => {
      // Locked, so that no turn leaves the desk new work between these two steps.
      await lockLive(trx, id);
      for (const keeper of this.#keepers) await keeper.conversationErased?.(trx, id);
      await deleteConversations(trx, [id]);
    });
  }
}
