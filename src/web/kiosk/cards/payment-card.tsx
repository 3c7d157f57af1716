import type { VNode } from 'preact';
import type { Reply } from '../../../contract/turn.js';
import { Facts } from '../../shared/facts.js';
import { Card, type Standing } from './card.js';

const AT_THE_COUNTER: Standing = { title: 'Pay at the counter', icon: 'card' };
const UNCERTAIN: Standing = { title: 'Please do not pay again', icon: 'warning', tone: 'bad' };

const STANDINGS: Record<string, Standing> = {
  'order.counter': AT_THE_COUNTER,
  'order.counterTotal': AT_THE_COUNTER,
  'order.payment': { title: 'Use the card reader', icon: 'card', tone: 'waiting' },
  'order.paid': { title: 'Paid. Topping up…', icon: 'phone', tone: 'waiting' },
  'order.byHand': { title: 'Paid. Staff will top it up', icon: 'person' },
  'order.credited': { title: 'Your phone is topped up', icon: 'check', tone: 'good' },
  'order.declined': { title: 'The payment failed', icon: 'close', tone: 'bad' },
  'order.unconfirmed': UNCERTAIN,
  'order.paymentUnknown': UNCERTAIN,
  'order.refunding': { title: 'A refund is requested', icon: 'card', tone: 'waiting' },
  'order.refundAtCounter': { title: 'Refund at the counter', icon: 'person' },
  'order.refunded': { title: 'Refunded', icon: 'check' },
  'order.cancelled': { title: 'Cancelled', icon: 'close' },
};

export function PaymentCard({ reply: { notice = '', provides } }: { reply: Reply }): VNode | null {
  const standing = STANDINGS[notice];
  if (!standing) return null;
  return (
    <Card subject="Payment" simulated {...standing}>
      {provides.phone && <p class="muted">{provides.phone}</p>}
      <Facts
        of={{
          [provides.amount_due ? 'To pay' : 'Amount']: provides.amount_due ?? provides.amount,
          Provider: provides.provider,
        }}
      />
    </Card>
  );
}
