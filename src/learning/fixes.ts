import type { Fix, NewFix } from '../contract/staff/learning.js';
import type { Broadcast } from '../engine/broadcast.js';
import type { Lesson, Lessons, Remedy } from '../engine/lessons.js';
import { Refusal } from '../engine/refusal.js';
import { repeat } from '../engine/repeat.js';
import type { DataKeeper, Findings, Mentions } from '../engine/retention.js';
import type { Embed } from '../inference/embedder.js';
import { blend, dot } from '../inference/vectors.js';
import { deleteFixes, insertFix, markReviewed, readFixes } from '../store/learning/review-queries.js';
import { newId } from '../store/secrets.js';
import { afterCommit, type Store } from '../store/store.js';
import type { Database, Transaction } from '../store/tables.js';
import { maskCardNumbers } from '../understanding/card-numbers.js';

const FIXES_CHANGED = 'fixes';
/** A hint from another server can be lost while the database is down. */
const RELOAD_MS = 30_000;
const MAX_FIXES = 2000;
const LIKENESS = { loose: 0.52, close: 0.68 };
/** An answer says what its question was about, in other words. */
const ANSWER_WEIGHT = 0.5;

export interface FixesParts {
  store: Store;
  broadcast: Broadcast;
  embed: Embed;
  now: () => number;
}

interface Learned {
  remedy: Remedy;
  vector: Float32Array;
}

/** The managers' fixes. They are the only way in which what customers type changes the assistant. */
export class Fixes implements Lessons, DataKeeper {
  #learned = new Map<string, Learned>();
  #loading: Promise<void> = Promise.resolve();

  constructor(private readonly parts: FixesParts) {}

  /** Loads the fixes and keeps up with other servers' changes, until the returned function is called. */
  async follow(onError: (error: unknown) => void): Promise<() => Promise<void>> {
    await this.#reload();
    this.parts.broadcast.subscribe(FIXES_CHANGED, () => this.#reload().catch(onError));
    return repeat(RELOAD_MS, () => this.#reload(), onError);
  }

  list(): Promise<Fix[]> {
    return readFixes(this.parts.store.db);
  }

  async add({ text, task, answer, turns }: NewFix, author: string): Promise<Fix> {
    if (this.#learned.size >= MAX_FIXES) {
      throw new Refusal(409, `There are ${MAX_FIXES} fixes already. Move some into the documents, and undo them.`);
    }
    const createdAt = this.parts.now();
    const fix = {
      id: newId(),
      text: maskCardNumbers(text),
      task: task ?? null,
      answer: answer ?? null,
      author,
      createdAt,
    };
    await this.parts.store.transaction(async (trx) => {
      await insertFix(trx, fix);
      await markReviewed(trx, turns, fix.id);
      this.#announce(trx);
    });
    await this.#reload();
    return fix;
  }

  async undo(id: string): Promise<void> {
    const undone = await this.parts.store.transaction((trx) => {
      this.#announce(trx);
      return deleteFixes(trx, [id]);
    });
    if (undone === 0) throw new Refusal(404, 'There is no such fix.');
    await this.#reload();
  }

  /** Catches up with the store. Loads run one after another, so that an older one never has the last word. */
  #reload(): Promise<void> {
    const load = async (): Promise<void> => {
      const entries = (await this.list()).map(
        async (fix): Promise<[string, Learned]> => [fix.id, this.#learned.get(fix.id) ?? (await this.#learn(fix))],
      );
      this.#learned = new Map(await Promise.all(entries));
    };
    this.#loading = this.#loading.then(load, load);
    return this.#loading;
  }

  async recall(text: string): Promise<Lesson | undefined> {
    if (this.#learned.size === 0) return undefined;
    const said = await this.parts.embed(text, 'turn');
    let best: Lesson | undefined;
    let least = LIKENESS.loose;
    for (const { remedy, vector } of this.#learned.values()) {
      const likeness = dot(said, vector);
      if (likeness > least) [best, least] = [{ ...remedy, close: likeness >= LIKENESS.close }, likeness];
    }
    return best;
  }

  async findPerson(db: Database, mentions: Mentions): Promise<Findings> {
    return { erasable: (await readFixes(db)).filter(({ text }) => mentions(text)).map(({ id }) => id), kept: 0 };
  }

  async eraseRecords(trx: Transaction, ids: readonly string[]): Promise<void> {
    await deleteFixes(trx, ids);
    this.#announce(trx);
  }

  async #learn({ text, task, answer }: Fix): Promise<Learned> {
    const asked = await this.parts.embed(text, 'indexing');
    if (task !== null) return { remedy: { task }, vector: asked };
    const remedy = { answer: answer ?? '' };
    return { remedy, vector: blend(asked, await this.parts.embed(remedy.answer, 'indexing'), ANSWER_WEIGHT) };
  }

  #announce(trx: Transaction): void {
    afterCommit(trx, () => this.parts.broadcast.publish(FIXES_CHANGED));
  }
}
