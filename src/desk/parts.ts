import type { Notice } from '../dialogue/errand.js';
import type { Broadcast } from '../engine/broadcast.js';
import type { Messenger } from '../engine/conversations/messenger.js';
import type { Store } from '../store/store.js';
import type { Transaction } from '../store/tables.js';
import type { Calendar } from './calendar.js';
import type { Changes } from './changes.js';
import type { Branch } from './config/branch.js';
import type { Connectors } from './connectors/connector.js';
import type { Directory } from './directory/load-directory.js';
import type { Wording } from './wording.js';

/** The most rows that a list in the console holds. An export has no limit. */
export const LIST_LENGTH = 500;

/** What every part of the desk works with. All state is in the store, so any server can take any step. */
export interface DeskParts {
  store: Store;
  messenger: Messenger;
  broadcast: Broadcast;
  changes: Changes;
  branch: Branch;
  calendar: Calendar;
  wording: Wording;
  directory: Directory;
  connectors: Connectors;
  /** Where browsers reach the server. */
  url: string;
  demo: boolean;
  now: () => number;
}

/** Tells the customer whom a record belongs to, if they are still at the terminal. */
export async function tell(
  { messenger }: DeskParts,
  trx: Transaction,
  { conversation_id }: { conversation_id: string | null },
  notice: Notice,
): Promise<void> {
  if (conversation_id) await messenger.announce(trx, conversation_id, notice);
}
