import type { StaffRequest } from '../contract/staff/office.js';
import type { Attention, OrderStatus } from '../contract/staff/orders.js';
import type { TicketStatus } from '../contract/staff/queue.js';
import type { DeviceKind } from '../contract/staff/terminals.js';
import type { ReceptionReason, VisitStatus } from '../contract/staff/visits.js';

export interface StaffRow {
  id: string;
  login: string;
  name: string;
  role: 'clerk' | 'manager';
  password_hash: string;
  active: 0 | 1;
}

/** What a conversation asked of the desk. It outlives the conversation. */
interface DeskRecord {
  id: string;
  conversation_id: string | null;
  created_at: number;
  /** When its time-out falls, if one is running. */
  due_at: number | null;
}

export interface TicketRow extends DeskRecord {
  number: string;
  service: string;
  status: TicketStatus;
  counter: string | null;
  /** JSON. */
  details: string;
  /** It was issued only to pay for orders, and goes when they do. */
  for_orders: 0 | 1;
  called_at: number | null;
}

export interface OrderRow extends DeskRecord {
  terminal_id: string | null;
  ticket_id: string | null;
  phone_number: string;
  provider: string;
  amount: number;
  via: 'card' | 'counter';
  status: OrderStatus;
  attention: Attention | null;
  /** A card reader has taken the order, and may have charged for it. */
  claimed: 0 | 1;
  paid: 0 | 1;
  payment_reference: string | null;
  /** Every `OrderStep` so far, as JSON. */
  steps: string;
}

export interface VisitRow extends DeskRecord {
  terminal_id: string | null;
  pass_id: string | null;
  guest_name: string;
  host_name: string;
  alternative_name: string | null;
  /** From the directory, and only until the alternative host has been asked. */
  alternative_email: string | null;
  /** How many hosts have been asked. */
  round: number;
  /** Of the latest request to a host. */
  progress: 'sending' | 'asked' | 'wait' | null;
  meeting_at: number | null;
  room: string | null;
  status: VisitStatus;
  reason: ReceptionReason | null;
  decided_by: string | null;
  entered_at: number | null;
  left_at: number | null;
}

export interface HostLinkRow {
  token_hash: string;
  visit_id: string;
  host_name: string;
  expires_at: number;
}

export interface PassRow {
  id: string;
  code_hash: string;
  guest_name: string;
  guest_email: string | null;
  host_name: string;
  host_email: string;
  room: string | null;
  meeting_at: number;
  valid_from: number;
  valid_until: number;
  status: 'issued' | 'used' | 'revoked';
}

export interface RequestRow extends DeskRecord {
  /** `help` is a call for a person, shown with its conversation. */
  kind: StaffRequest['kind'] | 'help';
  task: string | null;
  /** JSON. */
  details: string;
  handled_at: number | null;
}

/** A delivery leaves the table once it is made. One that was given up stays until a clerk dismisses it. */
export interface OutboxRow {
  /** Also the idempotency key. */
  id: string;
  kind: string;
  subject_id: string;
  /** JSON, emptied when the delivery is given up. */
  data: string;
  attempts: number;
  created_at: number;
  /** The next attempt, or the end of the lease of one in hand. Null once given up. */
  due_at: number | null;
  expires_at: number | null;
  error: string | null;
}

export interface DeskTables {
  staff: StaffRow;
  sessions: { token_hash: string; staff_id: string; seen_at: number; expires_at: number };
  setup_links: { token_hash: string; expires_at: number };
  /** A revoked terminal has no key, and stays so that its conversations keep their place name. */
  terminals: { id: string; name: string; tasks: string | null; key_hash: string | null };
  devices: { id: string; terminal_id: string; kind: DeviceKind; key_hash: string };
  tallies: { name: string; value: number; expires_at: number };
  tickets: TicketRow;
  orders: OrderRow;
  visits: VisitRow;
  host_links: HostLinkRow;
  passes: PassRow;
  requests: RequestRow;
  outbox: OutboxRow;
}
