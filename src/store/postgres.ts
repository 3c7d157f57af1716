import { PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import type { Backend } from './backend.js';
import { toParameter } from './parameters.js';
import { StoreUnavailableError } from './unavailable.js';

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 15_000;
/** SQLSTATE classes: connection, resources, operator intervention, system; and a read-only or timed-out transaction. */
const OUTAGE = /^(08|53|57|58|25006|25P03)/;
const AS_NUMBER: readonly number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC];

export function createPool(url: string): pg.Pool {
  const types = new pg.TypeOverrides();
  for (const type of AS_NUMBER) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    // A server that freezes in mid-transaction must not keep its locks from the others.
    idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS,
  });
  // A lost connection fails its next query and is replaced; without listeners it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** Lends a connection whose outages are `StoreUnavailableError`s, and which is thrown away after one. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((error: Error) => {
    throw new StoreUnavailableError(error);
  });
  let outage: StoreUnavailableError | undefined;
  const query = async (text: string, parameters: readonly unknown[]): Promise<pg.QueryResult> => {
    if (outage) throw outage;
    try {
      return await client.query(text, parameters.map(toParameter));
    } catch (error) {
      if (error instanceof pg.DatabaseError && !OUTAGE.test(error.code ?? '')) throw error;
      outage = new StoreUnavailableError(error as Error);
      throw outage;
    }
  };
  return { query, release: (discard?: boolean) => client.release(outage ?? discard) } as unknown as PostgresPoolClient;
}

export function openPostgres(url: string): Backend {
  const pool = createPool(url);
  return {
    dialect: new PostgresDialect({ pool: { connect: () => borrow(pool), end: () => pool.end() } }),
    migrationLock: sql`select pg_advisory_xact_lock(hashtext('sportello migrations'))`,
  };
}
