import type { VNode } from 'preact';
import type { Order, OrderOutcome } from '../../../contract/staff/orders.js';
import { call } from '../../shared/api.js';
import { Facts } from '../../shared/facts.js';
import { FormButton } from '../parts/form-button.js';
import { Money } from './money.js';

const OUTCOMES: Record<OrderOutcome, { label: string; question: string }> = {
  paid: { label: 'Mark paid', question: 'Has the customer paid?' },
  credited: { label: 'Mark credited', question: 'Has the phone been credited?' },
  refunded: { label: 'Mark refunded', question: 'Has the money been given back?' },
  cancelled: { label: 'Cancel order', question: 'Cancel this order?' },
};

/** What a clerk may record about an order. Money cannot be un-recorded, so each asks first. */
export function OrderActions({ order }: { order: Order }): VNode {
  const { id, amount, phoneNumber, provider, paymentReference } = order;
  return (
    <>
      {order.outcomes.map((outcome) => (
        <FormButton
          key={outcome}
          label={OUTCOMES[outcome].label}
          about={phoneNumber}
          title={OUTCOMES[outcome].question}
          done={`The order is recorded as ${outcome}.`}
          onSubmit={() => call('settleOrder', { id, body: { outcome } })}
        >
          <Facts
            of={{
              Amount: <Money amount={amount} />,
              Phone: phoneNumber,
              Provider: provider,
              Payment: paymentReference,
            }}
          />
        </FormButton>
      ))}
    </>
  );
}
