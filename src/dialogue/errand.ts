import type { Value } from './labels.js';

/** Something that the policy wants done in the world. The desk does it, and answers with a notice. */
export type Errand =
  /** Moves the conversation's waiting ticket, if it has one. `details` is what the kiosk has collected. */
  | { type: 'issueTicket'; service: string; details: Record<string, Value> }
  | { type: 'placeOrder'; phoneNumber: string; provider: string; amount: number }
  /** Replaces the conversation's pending visit, if it has one. `slots` holds the task's given slots. */
  | { type: 'verifyVisitor'; slots: Record<string, Value> }
  /** Brings the room and the time of the conversation's visit up to date with `slots`. */
  | { type: 'amendVisit'; slots: Record<string, Value> }
  | { type: 'tryAlternativeHost'; name: string }
  | { type: 'checkOut'; guestName: string }
  /** Takes back the conversation's latest ticket, unpaid order or pending visit. */
  | { type: 'withdraw'; subject: 'ticket' | 'order' | 'visit' }
  /** Asks how the latest of these stands now. */
  | { type: 'report'; subject: 'ticket' | 'order' | 'visit' }
  | { type: 'callStaff' }
  /** The outcome of an operator's own task: a request for staff to handle. */
  | { type: 'recordRequest'; task: string; slots: Record<string, Value> };

export interface Action {
  type: string;
  slots: Record<string, Value>;
}

/** What really happened at the desk, in words that the desk vouches for. */
export interface Notice {
  /** Such as `ticket.issued` or `visit.declined`. Screens choose a card by it. */
  kind: string;
  text: string;
  /** The system's slots: `ticket_number`, `outcome_operation`, `verification_call` and so on. */
  provides: Record<string, string>;
  actions: Action[];
  /** What the conversation should do next: offer a queue ticket, or ask for someone else to try. */
  followUp?: 'offerTicket' | 'askAlternativeHost';
  /** The errand was not done, as when the branch is closed. */
  refused?: boolean;
}

/** The staff directory's spelling of everyone whom these words may mean. An e-mail address finds its owner. */
export type FindHosts = (nameOrEmail: string) => string[];
