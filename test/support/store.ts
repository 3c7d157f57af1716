import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newId } from '../../src/store/secrets.js';
import { openStore, type Store, type StoreLocation } from '../../src/store/store.js';

/** With `TEST_DATABASE_URL`, every test's store is a fresh schema of that PostgreSQL database. Otherwise it is SQLite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL || undefined;

export type TestLocation = StoreLocation & { remove(): Promise<void> };

async function administer(url: string, statement: string) {
  const { default: pg } = await import('pg');
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty data folder and database. Several stores or servers may share one, or open it one after another. */
export async function newLocation(): Promise<TestLocation> {
  const data = mkdtempSync(join(tmpdir(), 'sportello-'));
  const removeFolder = async () => rmSync(data, { recursive: true, force: true });
  if (!POSTGRES_URL) return { data, remove: removeFolder };

  const schema = `test_${newId()}`;
  await administer(POSTGRES_URL, `create schema ${schema}`);
  const url = new URL(POSTGRES_URL);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return {
    data,
    databaseUrl: url.href,
    remove: () => administer(POSTGRES_URL, `drop schema ${schema} cascade`).then(removeFolder),
  };
}

/** An empty store, which `close` also removes. */
export async function openTestStore(): Promise<Store> {
  const location = await newLocation();
  const store = await openStore(location);
  return { ...store, close: () => store.close().then(location.remove) };
}
