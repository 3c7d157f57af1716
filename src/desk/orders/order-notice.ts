import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Notice } from '../../dialogue/errand.js';
import type { OrderRow } from '../../store/desk-tables.js';
import type { Transaction } from '../../store/tables.js';
import type { TextKey } from '../config/notice-texts.js';
import { type DeskParts, tell } from '../parts.js';

function kindOf({ status, attention, paid }: OrderRow): TextKey {
  switch (attention) {
    case 'payment_unknown':
      return 'order.paymentUnknown';
    case 'credit_by_hand':
      return 'order.byHand';
    case 'credit_unknown':
      return 'order.unconfirmed';
    case 'refund_by_hand':
    case 'refund_unknown':
      return 'order.refundAtCounter';
  }
  if (status === 'failed') return paid ? 'order.refunding' : 'order.declined';
  return status === 'placed' ? 'order.payment' : `order.${status}`;
}

/** How an order stands, for any but one that waits to be paid at the counter. */
export const orderNotice = ({ wording }: DeskParts, order: OrderRow, kind: TextKey = kindOf(order)): Notice =>
  wording.notice(kind, {
    amount: wording.money(order.amount),
    phone: parsePhoneNumberFromString(order.phone_number)?.formatInternational() ?? order.phone_number,
    provider: order.provider,
    ...(order.status === 'placed' && { amount_due: wording.money(order.amount) }),
  });

export async function tellOfOrder(desk: DeskParts, trx: Transaction, order: OrderRow): Promise<OrderRow> {
  await tell(desk, trx, order, orderNotice(desk, order));
  return order;
}
