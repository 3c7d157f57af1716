import type { PaymentResult } from '../contract/devices.js';
import { lockRecord } from '../store/desk-queries.js';
import { SECOND } from './calendar.js';
import type { Connector, Connectors } from './connectors/connector.js';
import { reportPayment } from './orders/card-payments.js';
import type { DeskParts } from './parts.js';
import { applyDecision } from './visits/host-link.js';

const CARD_TAP_MS = 3 * SECOND;
const HOST_ANSWER_MS = 6 * SECOND;
/** Phone numbers with these endings show the unhappy paths. */
const DECLINED_CARD = '00';
const REFUSED_NUMBER = '99';

const simulated: Connector = {
  attempts: 2,
  deliver: async ({ data }) =>
    'phoneNumber' in data && data.phoneNumber.endsWith(REFUSED_NUMBER)
      ? { result: 'refused', error: 'The simulated provider refused the number' }
      : { result: 'delivered' },
};

/** They take the place of the configured connectors, so that nothing leaves a demo. */
export const DEMO_CONNECTORS: Connectors = {
  'topup.credit': simulated,
  'payment.refund': simulated,
  'turnstile.open': simulated,
  'host.request': simulated,
};

async function tapCards(desk: DeskParts): Promise<void> {
  const orders = await desk.store.db
    .selectFrom('orders')
    .selectAll()
    .where('status', '=', 'placed')
    .where('created_at', '<=', desk.now() - CARD_TAP_MS)
    .execute();
  for (const { id, terminal_id, phone_number, amount } of orders) {
    const approved: PaymentResult = { outcome: 'approved', reference: `simulated-${id}`, amount };
    await reportPayment(
      desk,
      terminal_id,
      id,
      phone_number.endsWith(DECLINED_CARD) ? { outcome: 'declined' } : approved,
    );
  }
}

async function answerAsHosts(desk: DeskParts): Promise<void> {
  const visits = await desk.store.db
    .selectFrom('visits')
    .select('id')
    .where('status', '=', 'waiting')
    .where('created_at', '<=', desk.now() - HOST_ANSWER_MS)
    .execute();
  for (const { id } of visits) {
    await desk.store.transaction(async (trx) => {
      const visit = await lockRecord(trx, 'visits', id);
      if (visit?.status === 'waiting') await applyDecision(desk, trx, visit, 'Simulated host', 'admit');
    });
  }
}

/** Plays the customer's card and the visitor's host, through the same code as the real ones. */
export async function simulatePeople(desk: DeskParts): Promise<void> {
  await tapCards(desk);
  await answerAsHosts(desk);
}
