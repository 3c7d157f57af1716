import type { Period } from '../../contract/staff/fields.js';
import type { Attention, Order, OrderOutcome } from '../../contract/staff/orders.js';
import type { OrderRow } from '../../store/desk-tables.js';
import { type DeskParts, LIST_LENGTH } from '../parts.js';
import { stepsOf } from './ledger.js';

const OUTCOMES: Record<Attention, OrderOutcome[]> = {
  payment_unknown: ['paid', 'cancelled'],
  credit_by_hand: ['credited', 'refunded'],
  credit_unknown: ['credited', 'refunded'],
  refund_by_hand: ['refunded'],
  refund_unknown: ['refunded'],
};

/** What a clerk may record. While a reader or a connector has the order, nothing. */
export function outcomesOf({ attention, status, via }: OrderRow): OrderOutcome[] {
  if (attention) return OUTCOMES[attention];
  return status === 'placed' && via === 'counter' ? ['paid', 'cancelled'] : [];
}

export const asOrder = (order: OrderRow): Order => ({
  id: order.id,
  conversationId: order.conversation_id,
  phoneNumber: order.phone_number,
  provider: order.provider,
  amount: order.amount,
  via: order.via,
  status: order.status,
  attention: order.attention,
  paymentReference: order.payment_reference,
  outcomes: outcomesOf(order),
  steps: stepsOf(order),
  placedAt: order.created_at,
});

export async function listOrders(desk: DeskParts, period: Period): Promise<{ attention: Order[]; recent: Order[] }> {
  const { start, end } = desk.calendar.spanOf(period, desk.now());
  const orders = desk.store.db.selectFrom('orders').selectAll();
  const attention = orders.where('attention', 'is not', null).orderBy('created_at');
  const recent = orders.where('created_at', '>=', start).where('created_at', '<', end).orderBy('created_at', 'desc');
  return {
    attention: (await attention.execute()).map(asOrder),
    recent: (await recent.limit(LIST_LENGTH).execute()).map(asOrder),
  };
}
