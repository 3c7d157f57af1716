import type { OrderOutcome } from '../../contract/staff/orders.js';
import { Refusal } from '../../engine/refusal.js';
import { lockRecord } from '../../store/desk-queries.js';
import type { OrderRow } from '../../store/desk-tables.js';
import type { Transaction } from '../../store/tables.js';
import type { Handling } from '../outbox/outbox.js';
import { enqueue } from '../outbox/outbox.js';
import type { DeskParts } from '../parts.js';
import { advance, type Step, stepsOf } from './ledger.js';
import { tellOfOrder } from './order-notice.js';
import { outcomesOf } from './order-view.js';

/** Records the payment, and in the same transaction hands the credit to the provider's connector or to a clerk. */
export async function startCredit(
  desk: DeskParts,
  trx: Transaction,
  order: OrderRow,
  by: string,
  reference: string | null,
): Promise<OrderRow> {
  const { id, phone_number, provider, amount } = order;
  const data = { orderId: id, phoneNumber: phone_number, provider, amount, currency: desk.branch.currency };
  const sent = await enqueue(desk, trx, { kind: 'topup.credit', subjectId: id, data });
  const paid = { status: 'paid', paid: 1, payment_reference: reference } as const;
  return advance(desk, trx, order, { step: 'paid', by }, { ...paid, attention: sent ? null : 'credit_by_hand' });
}

/** Money was taken for a top-up that will not be made. What was not paid by card, a clerk hands back. */
export async function startRefund(
  desk: DeskParts,
  trx: Transaction,
  order: OrderRow,
  step: Step,
  reference: string | null,
): Promise<OrderRow> {
  const data = { orderId: order.id, amount: order.amount, currency: desk.branch.currency };
  const sent =
    reference !== null &&
    (await enqueue(desk, trx, {
      kind: 'payment.refund',
      subjectId: order.id,
      data: { ...data, paymentReference: reference },
    }));
  const failed = { status: 'failed', paid: 1, payment_reference: reference } as const;
  return advance(desk, trx, order, step, { ...failed, attention: sent ? null : 'refund_by_hand' });
}

async function lockOrder(trx: Transaction, id: string): Promise<OrderRow> {
  const order = await lockRecord(trx, 'orders', id);
  if (!order) throw new Refusal(404, 'There is no such order.');
  return order;
}

export const creditHandling: Handling<'topup.credit'> = {
  async settle(desk, trx, { orderId }, { result }): Promise<void> {
    const order = await lockOrder(trx, orderId);
    const by = 'provider';
    const endings = {
      delivered: () => advance(desk, trx, order, { step: 'credited', by }, { status: 'credited' }),
      refused: () => startRefund(desk, trx, order, { step: 'failed', by }, order.payment_reference),
      // It may have been credited, so neither a refund nor another credit is safe until someone has checked.
      unknown: () => advance(desk, trx, order, { step: 'credit_unknown', by }, { attention: 'credit_unknown' }),
    };
    await tellOfOrder(desk, trx, await endings[result]());
  },
};

export const refundHandling: Handling<'payment.refund'> = {
  async settle(desk, trx, { orderId }, { result }): Promise<void> {
    const endings = {
      delivered: { step: 'refunded', changes: { status: 'refunded' } },
      refused: { step: 'refund_refused', changes: { attention: 'refund_by_hand' } },
      unknown: { step: 'refund_unknown', changes: { attention: 'refund_unknown' } },
    } as const;
    const { step, changes } = endings[result];
    const order = await lockOrder(trx, orderId);
    await tellOfOrder(desk, trx, await advance(desk, trx, order, { step, by: 'refund service' }, changes));
  },
};

export const settleByHand = (desk: DeskParts, id: string, outcome: OrderOutcome, by: string): Promise<OrderRow> =>
  desk.store.transaction(async (trx) => {
    const order = await lockOrder(trx, id);
    if (stepsOf(order).some(({ step }) => step === outcome)) return order;
    if (!outcomesOf(order).includes(outcome)) {
      throw new Refusal(409, `This order is ${order.status}, and cannot be marked as ${outcome} now.`);
    }
    const settled =
      outcome === 'paid'
        ? await startCredit(desk, trx, order, by, null)
        : await advance(desk, trx, order, { step: outcome, by }, { status: outcome });
    return tellOfOrder(desk, trx, settled);
  });
