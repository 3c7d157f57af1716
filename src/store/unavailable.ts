/** The database is down, busy or full. The same call may work later. */
export class StoreUnavailableError extends Error {
  override name = 'StoreUnavailableError';

  constructor(cause: Error & { code?: string }) {
    super(cause.message || cause.code, { cause });
  }
}
