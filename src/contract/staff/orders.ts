import { z } from 'zod';
import { Period, STAFF, Time } from './fields.js';

export const OrderStatus = z.enum(['placed', 'paid', 'credited', 'failed', 'refunded', 'cancelled']);
export type OrderStatus = z.infer<typeof OrderStatus>;

/** Why a clerk must look: `_by_hand` is work to do, and `_unknown` is to be checked with the other party first. */
export const Attention = z.enum([
  'payment_unknown',
  'credit_by_hand',
  'credit_unknown',
  'refund_by_hand',
  'refund_unknown',
]);
export type Attention = z.infer<typeof Attention>;

export const OrderOutcome = z.enum(['paid', 'credited', 'refunded', 'cancelled']);
export type OrderOutcome = z.infer<typeof OrderOutcome>;

export const OrderStep = z.object({ at: Time, step: z.string(), by: z.string() });
export type OrderStep = z.infer<typeof OrderStep>;

export const Order = z.object({
  id: z.string(),
  conversationId: z.string().nullable(),
  phoneNumber: z.string(),
  provider: z.string(),
  amount: z.number(),
  via: z.enum(['card', 'counter']),
  status: OrderStatus,
  attention: Attention.nullable(),
  paymentReference: z.string().nullable(),
  outcomes: z.array(OrderOutcome).describe('What a clerk may record now'),
  steps: z.array(OrderStep),
  placedAt: Time,
});
export type Order = z.infer<typeof Order>;

export const ORDER_API = {
  orders: {
    method: 'get',
    path: '/v1/staff/orders',
    summary: "Every order that needs attention, and a period's latest 500",
    callers: STAFF,
    query: Period,
    answer: z.object({ attention: z.array(Order), recent: z.array(Order) }),
  },
  settleOrder: {
    method: 'post',
    path: '/v1/staff/orders/:id/outcome',
    summary: 'Record what a clerk has done about an order. Repeating it changes nothing',
    callers: STAFF,
    body: z.object({ outcome: OrderOutcome }),
    answer: Order,
  },
} as const;
