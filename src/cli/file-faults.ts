import { InputError } from '../config/input-error.js';

/** A path that cannot be written is the operator's to mend, so it is reported without a stack trace. */
export async function writing<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new InputError(`Cannot write ${path}: ${error.message}`);
  }
}
