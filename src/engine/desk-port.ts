import type { Errand, Notice } from '../dialogue/errand.js';
import type { Transaction } from '../store/tables.js';

export interface Terminal {
  kind: 'terminal';
  id: string;
  /** The tasks that it offers; all of them when left out. */
  tasks?: string[];
}

/** A card reader, a pass scanner or another machine that reports facts. */
export interface Device {
  kind: 'device';
  id: string;
  terminalId: string | null;
}

export interface StaffMember {
  kind: 'clerk' | 'manager';
  id: string;
  name: string;
}

/** The conversation that an errand comes from. One opened without a key has no terminal. */
export interface Customer {
  conversationId: string;
  terminalId: string | null;
}

/** What conversations and the server need from the desk. The desk speaks back through `Messenger`. */
export interface DeskPort {
  /** Runs in the turn's transaction, with the conversation locked. */
  run(trx: Transaction, errand: Errand, customer: Customer): Promise<Notice>;
  /** Whether the customer is waiting on the desk, as for a host's answer, and so is not idle. */
  keepsWaiting(trx: Transaction, conversationId: string): Promise<boolean>;
  conversationEnded(trx: Transaction, conversationId: string): Promise<void>;
  /** The holder of a bearer key, unless it is unknown or revoked. */
  holderOfKey(key: string): Promise<Terminal | Device | undefined>;
  /** The holder of a session cookie, unless it is unknown or has expired. */
  holderOfSession(token: string): Promise<StaffMember | undefined>;
  /** How long the oldest undelivered outbox entry has waited; 0 with none. */
  outboxAgeSeconds(): Promise<number>;
}
