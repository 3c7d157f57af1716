import type { Kysely, RawBuilder } from 'kysely';
import { InputError } from '../config/input-error.js';
import { MIGRATIONS } from './migrations/index.js';
import type { Database } from './tables.js';

/** Applies the missing migrations, all or none. `lock` keeps out other servers that start at the same moment. */
export async function migrate(db: Database, lock?: RawBuilder<unknown>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await lock?.execute(transaction);
    const trx = transaction.withTables<{ migrations: { name: string } }>();
    await trx.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('name', 'text', (column) => column.primaryKey())
      .execute();
    const applied = (await trx.selectFrom('migrations').select('name').execute()).map(({ name }) => name);
    const unknown = applied.find((name) => !(name in MIGRATIONS));
    if (unknown) {
      throw new InputError(`The store was written by a newer Sportello (migration "${unknown}"). Upgrade this one.`);
    }
    for (const [name, apply] of Object.entries(MIGRATIONS)) {
      if (applied.includes(name)) continue;
      await apply(trx as unknown as Kysely<unknown>);
      await trx.insertInto('migrations').values({ name }).execute();
    }
  });
}
