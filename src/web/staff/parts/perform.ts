import { refresh } from '../../shared/changes.js';
import { tell } from './toasts.js';

/** Does a clerk's action and says how it went. Even a refusal may mean that the screen is out of date. */
export async function perform(work: () => Promise<unknown>, done?: string): Promise<void> {
  try {
    await work();
    if (done) tell(done);
  } catch (error) {
    tell((error as Error).message, 'bad');
  }
  refresh();
}
