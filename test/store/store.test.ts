import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { afterCommit, openStore, type Store } from '../../src/store/store.js';
import type { Database } from '../../src/store/tables.js';
import { StoreUnavailableError } from '../../src/store/unavailable.js';
import { gate } from '../support/gate.js';
import { newLocation, POSTGRES_URL, type TestLocation } from '../support/store.js';

let location: TestLocation;
let store: Store;
const withNotes = (db: Database) => db.withTables<{ notes: { text: string; count: number } }>();
const add = (db: Database, text: string, count = 0) =>
  withNotes(db).insertInto('notes').values({ text, count }).execute();
const texts = async () =>
  (await withNotes(store.db).selectFrom('notes').select('text').orderBy('text').execute()).map(({ text }) => text);

beforeEach(async () => {
  location = await newLocation();
  store = await openStore(location);
  await sql`create table notes (text text unique, count bigint)`.execute(store.db);
});
afterEach(() => store.close().then(location.remove));

describe('transactions', () => {
  it('roll back alone, among others that commit', async () => {
    const outcomes = await Promise.allSettled(
      ['a', 'b', 'c'].map((text) =>
        store.transaction(async (trx) => {
          await add(trx, text);
          if (text === 'b') await add(trx, text);
        }),
      ),
    );
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await texts()).toEqual(['a', 'c']);
  });

  it('show nothing, and run no effect, before they commit', async () => {
    const held = gate();
    const effects: string[] = [];
    const done = store.transaction(async (trx) => {
      await add(trx, 'a');
      afterCommit(trx, () => effects.push('ran'));
      await held.pass();
    });
    await held.reached;
    expect([await texts(), [...effects]]).toEqual([[], []]);
    held.open();
    await done;
    expect([await texts(), effects]).toEqual([['a'], ['ran']]);
  });

  it('run no effect when they fail', async () => {
    const effects: string[] = [];
    const failing = store.transaction(async (trx) => {
      afterCommit(trx, () => effects.push('ran'));
      throw new Error('no');
    });
    await expect(failing).rejects.toThrow('no');
    expect(effects).toEqual([]);
  });

  it('lose no update to a row that they lock', async () => {
    await add(store.db, 'counter', 2 ** 40);
    const increment = () =>
      store.transaction(async (trx) => {
        const { count } = await withNotes(trx)
          .selectFrom('notes')
          .select('count')
          .forUpdate()
          .executeTakeFirstOrThrow();
        await withNotes(trx)
          .updateTable('notes')
          .set({ count: count + 1 })
          .execute();
        return count - 2 ** 40;
      });
    expect(new Set(await Promise.all(Array.from({ length: 30 }, increment))).size).toBe(30);
  });

  it.runIf(POSTGRES_URL)('run again after a deadlock', async () => {
    await Promise.all([add(store.db, 'a'), add(store.db, 'b')]);
    const touch = (trx: Database, text: string) =>
      sql`update notes set count = count + 1 where text = ${text}`.execute(trx);
    const held = gate();
    const first = store.transaction(async (trx) => {
      await touch(trx, 'a');
      await held.pass();
      await touch(trx, 'b');
    });
    await held.reached;
    await store.transaction(async (trx) => {
      await touch(trx, 'b');
      held.open();
      await touch(trx, 'a');
    });
    await first;
    expect(await withNotes(store.db).selectFrom('notes').select('count').execute()).toEqual([
      { count: 2 },
      { count: 2 },
    ]);
  });

  it.skipIf(POSTGRES_URL)('report as committed only what a full disk has kept, and work again with room', async () => {
    await sql`pragma max_page_count = 1`.execute(store.db);
    const tried = ['a', 'b'.repeat(1e5), 'c'];
    const outcomes = await Promise.allSettled(tried.map((text) => store.transaction((trx) => add(trx, text))));
    expect(outcomes[1]).toMatchObject({ reason: expect.any(StoreUnavailableError) });
    expect(await texts()).toEqual(tried.filter((_text, index) => outcomes[index]?.status === 'fulfilled'));
    await sql`pragma max_page_count = 100000`.execute(store.db);
    await add(store.db, 'b'.repeat(1e5));
  });
});

describe('opening', () => {
  it('finds what an earlier run wrote', async () => {
    await add(store.db, 'a');
    await store.close();
    store = await openStore(location);
    expect(await texts()).toEqual(['a']);
  });

  it("refuses a newer version's store", async () => {
    await sql`insert into migrations values ('teleporters')`.execute(store.db);
    await expect(openStore(location)).rejects.toThrow(/newer Sportello.*teleporters/);
  });

  it.runIf(POSTGRES_URL)('migrates once when servers start together', async () => {
    const shared = await newLocation();
    const stores = await Promise.all([1, 2, 3].map(() => openStore(shared)));
    for (const each of stores) expect(await each.db.selectFrom('turns').selectAll().execute()).toEqual([]);
    await Promise.all(stores.map((each) => each.close())).then(shared.remove);
  });

  it('names a database that it cannot reach, without its password', async () => {
    const databaseUrl = `postgres://desk:hunter2@/desk?host=${location.data}`;
    const { message } = await openStore({ data: location.data, databaseUrl }).then(
      () => new Error('opened'),
      (error: Error) => error,
    );
    expect(message).toContain('DATABASE_URL');
    expect(message).not.toContain('hunter2');
  });
});
