import type { OrderStep } from '../../contract/staff/orders.js';
import type { OrderRow } from '../../store/desk-tables.js';
import { newId } from '../../store/secrets.js';
import type { Transaction } from '../../store/tables.js';
import type { DeskParts } from '../parts.js';

export type Step = Omit<OrderStep, 'at'>;

type Terms = Pick<OrderRow, 'conversation_id' | 'terminal_id' | 'phone_number' | 'provider' | 'amount' | 'via'>;

export const stepsOf = ({ steps }: OrderRow): OrderStep[] => JSON.parse(steps);

export const totalOf = (orders: readonly OrderRow[]): number => orders.reduce((sum, { amount }) => sum + amount, 0);

function noteChange({ changes }: DeskParts, trx: Transaction, order: OrderRow): void {
  changes.note(trx, 'orders');
  if (order.ticket_id) changes.note(trx, 'queue');
}

export async function addOrder(
  desk: DeskParts,
  trx: Transaction,
  terms: Terms & Partial<OrderRow>,
  step: Step,
): Promise<OrderRow> {
  const order: OrderRow = {
    id: newId(),
    created_at: desk.now(),
    due_at: null,
    ticket_id: null,
    status: 'placed',
    attention: null,
    claimed: 0,
    paid: 0,
    payment_reference: null,
    steps: JSON.stringify([{ at: desk.now(), ...step }]),
    ...terms,
  };
  await trx.insertInto('orders').values(order).execute();
  noteChange(desk, trx, order);
  return order;
}

/** Every change to an order, which `trx` has locked, goes through here and leaves a step. */
export async function advance(
  desk: DeskParts,
  trx: Transaction,
  order: OrderRow,
  step: Step,
  changes: Partial<OrderRow>,
): Promise<OrderRow> {
  const steps = JSON.stringify([...stepsOf(order), { at: desk.now(), ...step }]);
  // A new status ends the time-out and the need for attention, unless it brings its own.
  const all = { ...(changes.status && { due_at: null, attention: null }), ...changes, steps };
  await trx.updateTable('orders').set(all).where('id', '=', order.id).execute();
  noteChange(desk, trx, order);
  return { ...order, ...all };
}

export const cancelOrder = (desk: DeskParts, trx: Transaction, order: OrderRow, by: string): Promise<OrderRow> =>
  advance(desk, trx, order, { step: 'cancelled', by }, { status: 'cancelled' });

export async function lockUnpaidOn(trx: Transaction, ticketId: string): Promise<OrderRow[]> {
  const orders = await trx.selectFrom('orders').selectAll().where('ticket_id', '=', ticketId).forUpdate().execute();
  return orders.filter(({ status }) => status === 'placed');
}

/** Cancels the orders that were to be paid with a ticket, and counts them. */
export async function cancelOrdersOn(desk: DeskParts, trx: Transaction, ticketId: string, by: string): Promise<number> {
  const unpaid = await lockUnpaidOn(trx, ticketId);
  for (const order of unpaid) await cancelOrder(desk, trx, order, by);
  return unpaid.length;
}
