import type { Errand, Notice } from '../../dialogue/errand.js';
import type { Customer } from '../../engine/desk-port.js';
import { lockRecordsOf } from '../../store/desk-queries.js';
import type { Transaction } from '../../store/tables.js';
import { cancelOrdersOn } from '../orders/ledger.js';
import type { DeskParts } from '../parts.js';
import {
  addTicket,
  changeTicket,
  closedNotice,
  isOpen,
  joinQueue,
  lockOpenTicket,
  ticketIssued,
  ticketValues,
} from './tickets.js';

/** A conversation holds one place in the queue: asking again moves it, or says where it is. */
export async function issueTicket(
  desk: DeskParts,
  trx: Transaction,
  { service, details }: Extract<Errand, { type: 'issueTicket' }>,
  { conversationId }: Customer,
): Promise<Notice> {
  const held = await lockOpenTicket(trx, conversationId);
  const wanted = {
    details: JSON.stringify({ ...JSON.parse(held?.details ?? '{}'), ...details }),
    for_orders: 0,
  } as const;
  if (held?.service === service) {
    await changeTicket(desk, trx, held, wanted);
    return reportTicket(desk, trx, conversationId);
  }
  const closed = closedNotice(desk);
  if (closed) return closed;
  const moving = held?.status === 'waiting';
  const ticket = moving
    ? await changeTicket(desk, trx, held, { ...wanted, ...(await joinQueue(desk, trx, service)) })
    : await addTicket(desk, trx, { conversationId, service, details });
  const values = await ticketValues(desk, trx, ticket);
  return desk.wording.notice(moving ? 'ticket.moved' : 'ticket.issued', values, { actions: [ticketIssued(ticket)] });
}

export async function reportTicket(desk: DeskParts, trx: Transaction, conversationId: string): Promise<Notice> {
  const tickets = await lockRecordsOf(trx, 'tickets', conversationId);
  const ticket = tickets.find(isOpen) ?? tickets.find(({ status }) => status === 'no_show');
  if (!ticket) return desk.wording.notice('ticket.none');
  const kind = ticket.status === 'waiting' ? 'ticket.held' : isOpen(ticket) ? 'ticket.called' : 'ticket.missed';
  return desk.wording.notice(kind, await ticketValues(desk, trx, ticket));
}

export async function withdrawTicket(desk: DeskParts, trx: Transaction, conversationId: string): Promise<Notice> {
  const ticket = await lockOpenTicket(trx, conversationId);
  // Once called, a ticket is its clerk's to close: they may be taking its money.
  if (ticket?.status !== 'waiting') return { ...(await reportTicket(desk, trx, conversationId)), refused: true };
  await changeTicket(desk, trx, ticket, { status: 'withdrawn', due_at: null });
  const cancelled = await cancelOrdersOn(desk, trx, ticket.id, 'customer');
  return desk.wording.notice(cancelled > 0 ? 'ticket.withdrawnWithOrders' : 'ticket.withdrawn', {
    number: ticket.number,
  });
}
