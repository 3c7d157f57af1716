import type { CompiledQuery, QueryResult } from 'kysely';
import { StoreUnavailableError } from '../unavailable.js';
import type { SqliteConnection } from './connection.js';

interface Waiter {
  resolve(): void;
  reject(error: unknown): void;
}

const abandoned = (): Error => new StoreUnavailableError(new Error('SQLite rolled the transaction back'));

/**
 * Runs transactions one at a time, each as a savepoint, and commits those that finish together with one sync
 * to disk. None is reported as committed before that sync.
 */
export class GroupWriter {
  readonly #connection: SqliteConnection;
  #queue: Promise<void> = Promise.resolve();
  #unlock: () => void = () => {};
  #uncommitted: Waiter[] = [];
  #flushDue = false;

  constructor(connection: SqliteConnection) {
    this.#connection = connection;
  }

  async begin(): Promise<void> {
    await this.#lock();
    try {
      if (!this.#connection.inTransaction) this.#connection.command('begin immediate');
      this.#connection.command('savepoint work');
    } catch (error) {
      this.#leave();
      throw error;
    }
  }

  query<Row>(query: CompiledQuery): QueryResult<Row> {
    if (!this.#connection.inTransaction) throw abandoned();
    return this.#connection.query(query);
  }

  commit(): Promise<void> {
    return new Promise((resolve, reject) => {
      try {
        if (!this.#connection.inTransaction) throw abandoned();
        this.#connection.command('release work');
        this.#uncommitted.push({ resolve, reject });
      } finally {
        this.#leave();
      }
    });
  }

  /** Waits for the rest of the group too: the transaction may have failed on what they wrote, and a retry must see it. */
  rollback(): Promise<void> {
    return new Promise((resolve) => {
      try {
        if (this.#connection.inTransaction) this.#connection.command('rollback to work; release work');
        this.#uncommitted.push({ resolve, reject: () => resolve() });
      } finally {
        this.#leave();
      }
    });
  }

  /** Commits what is waiting, and then runs `command` outside any transaction. */
  async flush(command?: string): Promise<void> {
    await this.#lock();
    this.#flushDue = false;
    try {
      this.#commitGroup();
      if (command) this.#connection.command(command);
    } finally {
      this.#unlock();
    }
  }

  #commitGroup(): void {
    if (!this.#connection.inTransaction) return;
    const group = this.#uncommitted.splice(0);
    try {
      this.#connection.command('commit');
      for (const waiter of group) waiter.resolve();
    } catch (error) {
      for (const waiter of group) waiter.reject(error);
      if (this.#connection.inTransaction) this.#connection.command('rollback');
    }
  }

  async #lock(): Promise<void> {
    const before = this.#queue;
    let unlock = (): void => {};
    this.#queue = new Promise((resolve) => {
      unlock = resolve;
    });
    await before;
    this.#unlock = unlock;
  }

  #leave(): void {
    if (!this.#connection.inTransaction) {
      // A full disk makes SQLite roll back the whole group by itself.
      for (const waiter of this.#uncommitted.splice(0)) waiter.reject(abandoned());
    } else if (!this.#flushDue) {
      this.#flushDue = true;
      // Each member of the group hears of a failure through its own promise.
      setImmediate(() => this.flush().catch(() => {}));
    }
    this.#unlock();
  }
}
