import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type SelectModifierNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Backend } from '../backend.js';
import { SqliteConnection } from './connection.js';
import { GroupWriter } from './group-writer.js';

const WRITER_PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'secure_delete = on'];

/** Leaves out `forUpdate` and `skipLocked`: with one writer at a time, every row is locked already. */
class LocklessCompiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.rawModifier || node.modifier === 'Distinct') super.visitSelectModifier(node);
  }
}

/** Outside a transaction, a select has a connection of its own: it waits for no writer and sees only what is durable. */
class Session implements DatabaseConnection {
  readonly #reader: SqliteConnection;
  readonly #writer: GroupWriter;
  #writing = false;

  constructor(reader: SqliteConnection, writer: GroupWriter) {
    this.#reader = reader;
    this.#writer = writer;
  }

  async begin(): Promise<void> {
    await this.#writer.begin();
    this.#writing = true;
  }

  commit(): Promise<void> {
    this.#writing = false;
    return this.#writer.commit();
  }

  async rollback(): Promise<void> {
    if (!this.#writing) return;
    this.#writing = false;
    await this.#writer.rollback();
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#writing) return this.#writer.query(query);
    if (query.query.kind === 'SelectQueryNode') return this.#reader.query(query);
    await this.begin();
    try {
      const result = this.#writer.query<Row>(query);
      await this.commit();
      return result;
    } finally {
      await this.rollback();
    }
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield this.executeQuery<Row>(query);
  }
}

export function openSqlite(file: string): Backend {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const writing = new SqliteConnection(file, WRITER_PRAGMAS);
  const reader = new SqliteConnection(file, ['query_only = on']);
  const writer = new GroupWriter(writing);
  const emptyLog = (): Promise<void> => writer.flush('pragma wal_checkpoint(truncate)');
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => new Session(reader, writer),
    beginTransaction: (session: Session) => session.begin(),
    commitTransaction: (session: Session) => session.commit(),
    rollbackTransaction: (session: Session) => session.rollback(),
    releaseConnection: async () => {},
    destroy: async () => {
      await emptyLog();
      reader.close();
      writing.close();
    },
  };
  return {
    dialect: {
      createDriver: () => driver,
      createQueryCompiler: () => new LocklessCompiler(),
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    scrub: emptyLog,
  };
}
