import type { PaymentRequest, PaymentResult } from '../../contract/devices.js';
import { Refusal } from '../../engine/refusal.js';
import { lockRecord } from '../../store/desk-queries.js';
import type { OrderRow } from '../../store/desk-tables.js';
import { hashSecret } from '../../store/secrets.js';
import type { Transaction } from '../../store/tables.js';
import { addRequest } from '../office/requests.js';
import { type DeskParts, tell } from '../parts.js';
import { addOrder, advance, stepsOf } from './ledger.js';
import { orderNotice, tellOfOrder } from './order-notice.js';
import { startCredit, startRefund } from './settlement.js';

const by = 'card reader';

type Charge = Extract<PaymentResult, { outcome: 'approved' }>;

const awaitsResult = ({ status, attention }: OrderRow): boolean =>
  status === 'placed' || attention === 'payment_unknown';

/** Hands each payment to a reader once, so that a reader that restarts cannot charge for it again. */
export async function claimPayment(desk: DeskParts, terminalId: string): Promise<PaymentRequest | null> {
  const next = await desk.store.db
    .selectFrom('orders')
    .select('id')
    .where((row) => row.and({ status: 'placed', terminal_id: terminalId, via: 'card', claimed: 0 }))
    .where('due_at', '>', desk.now())
    .orderBy('created_at')
    .executeTakeFirst();
  if (!next) return null;
  return desk.store.transaction(async (trx) => {
    const order = await lockRecord(trx, 'orders', next.id);
    if (!order?.due_at || order.claimed) return null;
    await advance(desk, trx, order, { step: 'claimed', by }, { claimed: 1 });
    return { orderId: order.id, amount: order.amount, currency: desk.branch.currency, expiresAt: order.due_at };
  });
}

async function fail(desk: DeskParts, trx: Transaction, order: OrderRow): Promise<OrderRow> {
  return tellOfOrder(desk, trx, await advance(desk, trx, order, { step: 'failed', by }, { status: 'failed' }));
}

const extraIdOf = ({ id }: OrderRow, { reference }: Charge): string => `${id}-${hashSecret(reference).slice(0, 10)}`;

/** A second charge, or one of the wrong amount, becomes an order of its own that exists to be refunded. */
async function refundExtra(desk: DeskParts, trx: Transaction, order: OrderRow, charge: Charge): Promise<void> {
  const id = extraIdOf(order, charge);
  const { terminal_id, phone_number, provider, via } = order;
  const terms = { id, conversation_id: null, terminal_id, phone_number, provider, via, amount: charge.amount };
  const extra = await addOrder(desk, trx, terms, { step: 'extra_charge', by });
  await tell(
    desk,
    trx,
    order,
    orderNotice(
      desk,
      await startRefund(desk, trx, extra, { step: 'failed', by }, charge.reference),
      'order.extraCharge',
    ),
  );
}

async function recordCharge(desk: DeskParts, trx: Transaction, order: OrderRow, charge: Charge): Promise<OrderRow> {
  const { reference, amount } = charge;
  if (reference === order.payment_reference || (await lockRecord(trx, 'orders', extraIdOf(order, charge))))
    return order;
  if (order.payment_reference !== null || amount !== order.amount) {
    const left = awaitsResult(order) ? await fail(desk, trx, order) : order;
    await refundExtra(desk, trx, order, charge);
    return recordDenial(desk, trx, left);
  }
  // A clerk has already found this charge on the reader.
  if (order.paid) return advance(desk, trx, order, { step: 'payment_confirmed', by }, { payment_reference: reference });
  const charged = awaitsResult(order)
    ? await startCredit(desk, trx, order, by, reference)
    : await startRefund(desk, trx, order, { step: 'paid_late', by }, reference);
  return tellOfOrder(desk, trx, charged);
}

/** The reader denies a payment that rests on a clerk's word alone. The phone may be credited, so a person decides. */
async function recordDenial(desk: DeskParts, trx: Transaction, order: OrderRow): Promise<OrderRow> {
  const kind = 'payment_denied';
  if (!order.paid || order.payment_reference !== null || stepsOf(order).some(({ step }) => step === kind)) return order;
  const details = { phone_number: order.phone_number, import_payment: order.amount, order_id: order.id };
  await addRequest(desk, trx, { kind, conversationId: order.conversation_id, details });
  return advance(desk, trx, order, { step: kind, by }, {});
}

/** However often and however late a result comes, each charge is credited once or refunded once. */
export const reportPayment = (
  desk: DeskParts,
  terminalId: string | null,
  orderId: string,
  result: PaymentResult,
): Promise<OrderRow> =>
  desk.store.transaction(async (trx) => {
    const order = await lockRecord(trx, 'orders', orderId);
    if (order?.via !== 'card' || order.terminal_id !== terminalId) {
      throw new Refusal(404, 'This terminal has asked for no such payment.');
    }
    if (result.outcome === 'approved') return recordCharge(desk, trx, order, result);
    return awaitsResult(order) ? fail(desk, trx, order) : recordDenial(desk, trx, order);
  });

/** A reader that took the payment and then fell silent may have charged the card, so a clerk must check. */
export async function timeOutPayment(desk: DeskParts, trx: Transaction, order: OrderRow): Promise<void> {
  const changes = { status: 'failed', attention: order.claimed ? 'payment_unknown' : null } as const;
  const step = { step: changes.attention ?? 'failed', by: 'time-out' };
  await tellOfOrder(desk, trx, await advance(desk, trx, order, step, changes));
}
