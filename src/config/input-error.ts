/** A fault in something that the operator gave us. The command line shows its message, with no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}
