import type { Dialect, RawBuilder } from 'kysely';

/** All that differs between the two databases. */
export interface Backend {
  dialect: Dialect;
  /** Held until the end of the migrations' transaction. */
  migrationLock?: RawBuilder<unknown>;
  /** Overwrites what deleted rows have left on disk, where that is ours to do. */
  scrub?(): Promise<void>;
}
