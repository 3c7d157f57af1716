import type { Turn } from '../../contract/turn.js';
import type { Store } from '../../store/store.js';
import type { Assistant } from '../assistant.js';
import type { Broadcast } from '../broadcast.js';
import type { DeskPort } from '../desk-port.js';
import type { Messenger } from './messenger.js';

/** What conversations are run with. */
export interface ConversationParts {
  store: Store;
  assistant: Assistant;
  desk: DeskPort;
  messenger: Messenger;
  broadcast: Broadcast;
  now: () => number;
  idleSeconds: number;
  maxTurns: number;
  /** Called once for each new turn, when it is stored. */
  onTurn: (turn: Turn, storeMs: number) => void;
}
