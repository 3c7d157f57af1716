import { join } from 'node:path';
import { Kysely } from 'kysely';
import { InputError } from '../config/input-error.js';
import type { Backend } from './backend.js';
import { migrate } from './migrate.js';
import type { Database, Tables, Transaction } from './tables.js';

const DEADLOCK = '40P01';
const MAX_ATTEMPTS = 4;

export interface StoreLocation {
  /** The data folder, which holds the SQLite file. */
  data: string;
  /** PostgreSQL, in place of SQLite. */
  databaseUrl?: string;
}

export interface Store {
  /** For reads and single writes. Inside `transaction`, write through its argument only, or SQLite waits for ever. */
  readonly db: Database;
  /** Resolves once the work is on disk. After a deadlock `work` runs again, so its effects belong in `afterCommit`. */
  transaction<Result>(work: (trx: Transaction) => Promise<Result>): Promise<Result>;
  /** Overwrites what deleted rows have left in SQLite's log. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

const effectsOf = new WeakMap<Transaction, (() => void)[]>();

/** Runs `effect` once a `store.transaction` has committed, and never if it does not. */
export function afterCommit(trx: Transaction, effect: () => void): void {
  const effects = effectsOf.get(trx);
  if (!effects) throw new Error('afterCommit needs a transaction begun by store.transaction');
  effects.push(effect);
}

async function transact<Result>(db: Database, work: (trx: Transaction) => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    const effects: (() => void)[] = [];
    try {
      const result = await db.transaction().execute((trx) => {
        effectsOf.set(trx, effects);
        return work(trx);
      });
      for (const effect of effects) effect();
      return result;
    } catch (error) {
      if ((error as { code?: string }).code !== DEADLOCK || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

export const sqliteFile = (data: string): string => join(data, 'sportello.db');

async function openBackend({ data, databaseUrl }: StoreLocation): Promise<Backend> {
  if (databaseUrl) return (await import('./postgres.js')).openPostgres(databaseUrl);
  return (await import('./sqlite/backend.js')).openSqlite(sqliteFile(data));
}

/** Opens the database, creating it or bringing its tables up to date. */
export async function openStore(location: StoreLocation): Promise<Store> {
  let opened: Database | undefined;
  try {
    const { dialect, migrationLock, scrub } = await openBackend(location);
    const db = new Kysely<Tables>({ dialect });
    opened = db;
    await migrate(db, migrationLock);
    return { db, transaction: (work) => transact(db, work), scrub: async () => scrub?.(), close: () => db.destroy() };
  } catch (error) {
    await opened?.destroy();
    // The URL may hold a password, so it is not repeated.
    const name = location.databaseUrl ? 'the PostgreSQL database of DATABASE_URL' : sqliteFile(location.data);
    throw new InputError(`Cannot open ${name}: ${(error as Error).message}`, { cause: error });
  }
}
