import type { Action, Errand, Notice } from '../../dialogue/errand.js';
import type { Customer } from '../../engine/desk-port.js';
import { lockName, lockRecord, lockRecordsOf } from '../../store/desk-queries.js';
import type { OrderRow, TicketRow } from '../../store/desk-tables.js';
import type { Transaction } from '../../store/tables.js';
import { SECOND } from '../calendar.js';
import type { DeskParts } from '../parts.js';
import { addTicket, changeTicket, closedNotice, lockOpenTicket, ticketIssued, ticketValues } from '../queue/tickets.js';
import { hasCardReader } from '../staff/terminals.js';
import { addOrder, cancelOrder, lockUnpaidOn, totalOf } from './ledger.js';
import { orderNotice } from './order-notice.js';

type Wanted = Pick<OrderRow, 'conversation_id' | 'terminal_id' | 'phone_number' | 'provider' | 'amount'>;

const PLACED = { step: 'placed', by: 'customer' };

const awaitsCard = ({ via, status }: OrderRow): boolean => via === 'card' && status === 'placed';

const orderPlaced = ({ id, phone_number, provider, amount }: OrderRow): Action => ({
  type: 'order.placed',
  slots: { phone_number, phone_provider: provider, import_payment: amount, order_id: id },
});

async function counterNotice(
  desk: DeskParts,
  trx: Transaction,
  ticket: TicketRow,
  unpaid: OrderRow[],
): Promise<Notice> {
  const values = { ...(await ticketValues(desk, trx, ticket)), amount_due: desk.wording.money(totalOf(unpaid)) };
  return desk.wording.notice(unpaid.length > 1 ? 'order.counterTotal' : 'order.counter', values);
}

/** Every order of a conversation goes on its one ticket, so that the customer queues and pays once. */
async function sendToCounter(
  desk: DeskParts,
  trx: Transaction,
  wanted: Wanted,
  conversationId: string,
): Promise<Notice> {
  const held = await lockOpenTicket(trx, conversationId);
  const closed = !held && closedNotice(desk);
  if (closed) return closed;
  const earlier = held ? await lockUnpaidOn(trx, held.id) : [];
  const ticket = held ?? (await addTicket(desk, trx, { conversationId, service: desk.branch.queue.topUpService }));
  const order = await addOrder(desk, trx, { ...wanted, via: 'counter', ticket_id: ticket.id }, PLACED);
  const notice = await counterNotice(desk, trx, ticket, [...earlier, order]);
  return { ...notice, actions: held ? [orderPlaced(order)] : [orderPlaced(order), ticketIssued(ticket)] };
}

/** A reader may still be asking for the last customer's amount, which this customer's card would then pay. */
async function readerIsBusy(trx: Transaction, terminalId: string): Promise<boolean> {
  await lockName(trx, `reader ${terminalId}`);
  const open = await trx
    .selectFrom('orders')
    .select('id')
    .where((row) => row.and({ status: 'placed', terminal_id: terminalId, via: 'card' }))
    .executeTakeFirst();
  return open !== undefined;
}

async function askForCard(desk: DeskParts, trx: Transaction, wanted: Wanted, conversationId: string): Promise<Notice> {
  if ((await lockRecordsOf(trx, 'orders', conversationId)).some(awaitsCard)) {
    return desk.wording.notice('order.busy', {}, { refused: true });
  }
  if (wanted.terminal_id && (await readerIsBusy(trx, wanted.terminal_id))) {
    return desk.wording.notice('order.readerBusy', {}, { refused: true });
  }
  const due_at = desk.now() + desk.branch.topUps.paymentSeconds * SECOND;
  const order = await addOrder(desk, trx, { ...wanted, via: 'card', due_at }, PLACED);
  const request = { type: 'payment.request', slots: { import_payment: order.amount, order_id: order.id } };
  return { ...orderNotice(desk, order), actions: [orderPlaced(order), request] };
}

export async function placeOrder(
  desk: DeskParts,
  trx: Transaction,
  { phoneNumber, provider, amount }: Extract<Errand, { type: 'placeOrder' }>,
  { conversationId, terminalId }: Customer,
): Promise<Notice> {
  const wanted = {
    conversation_id: conversationId,
    terminal_id: terminalId,
    phone_number: phoneNumber,
    provider,
    amount,
  };
  const byCard = desk.demo || (await hasCardReader(trx, terminalId));
  return (byCard ? askForCard : sendToCounter)(desk, trx, wanted, conversationId);
}

const lockTicketOf = async (trx: Transaction, { status, ticket_id }: OrderRow): Promise<TicketRow | undefined> =>
  status === 'placed' && ticket_id ? lockRecord(trx, 'tickets', ticket_id) : undefined;

export async function reportOrder(desk: DeskParts, trx: Transaction, conversationId: string): Promise<Notice> {
  const orders = await lockRecordsOf(trx, 'orders', conversationId);
  const order = orders.find(({ status }) => status === 'placed') ?? orders[0];
  if (!order) return desk.wording.notice('order.none');
  const ticket = await lockTicketOf(trx, order);
  return ticket ? counterNotice(desk, trx, ticket, await lockUnpaidOn(trx, ticket.id)) : orderNotice(desk, order);
}

export async function withdrawOrder(desk: DeskParts, trx: Transaction, conversationId: string): Promise<Notice> {
  const orders = await lockRecordsOf(trx, 'orders', conversationId);
  const order = orders.find(({ status }) => status !== 'cancelled');
  if (!order) return desk.wording.notice('order.none');
  // Nothing was paid and nothing will be, which is all that the customer asks.
  if (order.status === 'failed' && !order.paid && !order.attention) return orderNotice(desk, order);
  const ticket = await lockTicketOf(trx, order);
  if (order.status !== 'placed' || order.claimed || ticket?.status === 'called') {
    return { ...orderNotice(desk, order, 'order.tooLate'), refused: true };
  }
  const notice = orderNotice(desk, await cancelOrder(desk, trx, order, 'customer'));
  if (!ticket?.for_orders || (await lockUnpaidOn(trx, ticket.id)).length > 0) return notice;
  await changeTicket(desk, trx, ticket, { status: 'withdrawn', due_at: null });
  return { ...notice, text: `${notice.text} ${desk.wording.text('ticket.withdrawn', { number: ticket.number })}` };
}

/** The next customer at the terminal must not be asked to pay for the last one's order. */
export async function dropUnclaimedPayments(desk: DeskParts, trx: Transaction, conversationId: string): Promise<void> {
  for (const order of await lockRecordsOf(trx, 'orders', conversationId)) {
    if (awaitsCard(order) && !order.claimed) await cancelOrder(desk, trx, order, 'customer');
  }
}
