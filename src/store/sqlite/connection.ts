import type { CompiledQuery, QueryResult } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { toParameter } from '../parameters.js';
import { StoreUnavailableError } from '../unavailable.js';

const CACHED_STATEMENTS = 500;
/** Waiting for another process's lock blocks this whole thread. */
const BUSY_TIMEOUT_MS = 1000;
const OUTAGE = /^SQLITE_(FULL|IOERR|BUSY|CANTOPEN|READONLY|NOMEM)/;

/** One SQLite connection, with its prepared statements. */
export class SqliteConnection {
  readonly #database: Libsql.Database;
  readonly #statements = new LRUCache<string, Libsql.Statement>({ max: CACHED_STATEMENTS });

  constructor(file: string, pragmas: readonly string[] = []) {
    this.#database = new Libsql(file);
    for (const pragma of [`busy_timeout = ${BUSY_TIMEOUT_MS}`, ...pragmas]) this.command(`pragma ${pragma}`);
  }

  get inTransaction(): boolean {
    return this.#database.open && this.#database.inTransaction;
  }

  command(sql: string): void {
    this.#guarded(() => this.#database.exec(sql));
  }

  query<Row>({ sql, parameters }: Pick<CompiledQuery, 'sql' | 'parameters'>): QueryResult<Row> {
    return this.#guarded(() => {
      const statement = this.#prepared(sql);
      const values = parameters.map(toParameter);
      // Always `all`: libsql's `get` leaves its statement open, which pins the write-ahead log.
      if (statement.reader) return { rows: statement.all(values) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
    });
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #prepared(sql: string): Libsql.Statement {
    const cached = this.#statements.get(sql);
    if (cached) return cached;
    const statement = this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guarded<Result>(call: () => Result): Result {
    // Cached statements outlive `close`, and most other calls on a closed libsql database abort the process.
    if (!this.#database.open) throw new StoreUnavailableError(new Error('The store is closed'));
    try {
      return call();
    } catch (error) {
      if (OUTAGE.test((error as { code?: string }).code ?? '')) throw new StoreUnavailableError(error as Error);
      throw error;
    }
  }
}
