/** A call that is turned down, with its HTTP status. The message goes to the caller and is never logged. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: number;
  /** Seconds after which the same call may work. */
  readonly retryAfter: number | undefined;

  constructor(status: number, message: string, retryAfter?: number) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}
