import { z } from 'zod';
import { Name, Time } from './staff/fields.js';
import { OrderStatus } from './staff/orders.js';

export const PaymentRequest = z.object({
  orderId: z.string(),
  amount: z.number(),
  currency: z.string(),
  expiresAt: Time,
});
export type PaymentRequest = z.infer<typeof PaymentRequest>;

export const PaymentResult = z.discriminatedUnion('outcome', [
  z.object({
    outcome: z.literal('approved'),
    reference: Name.describe("The reader's own id of the charge. Never a card number"),
    amount: z.number().positive().max(1_000_000),
  }),
  z.object({ outcome: z.literal('declined') }),
]);
export type PaymentResult = z.infer<typeof PaymentResult>;

export const PassScan = z.object({
  code: z.string().max(200),
  direction: z.enum(['in', 'out']).default('in'),
  conversationId: z.string().max(100).optional().describe("A conversation at the scanner's terminal, to be told"),
});
export type PassScan = z.infer<typeof PassScan>;

export const ScanResult = z.object({
  outcome: z.enum(['admitted', 'checked_out', 'reception', 'unknown']),
  text: z.string().describe('To show to the visitor'),
});
export type ScanResult = z.infer<typeof ScanResult>;

export const DEVICE_API = {
  claimPayment: {
    method: 'post',
    path: '/v1/device/payment-claims',
    summary: "Take the terminal's next payment, if there is one. Each is handed out once",
    callers: ['device'],
    answer: z.object({ payment: PaymentRequest.nullable() }),
  },
  reportPayment: {
    method: 'post',
    path: '/v1/device/payments/:orderId',
    summary: "Report a card reader's result. It is safe to repeat",
    callers: ['device'],
    body: PaymentResult,
    answer: z.object({ status: OrderStatus }),
  },
  scanPass: {
    method: 'post',
    path: '/v1/device/pass-scans',
    summary: 'Report a scanned or typed pass code',
    callers: ['device'],
    body: PassScan,
    answer: ScanResult,
  },
  simulateScan: {
    method: 'post',
    path: '/v1/demo/pass-scans',
    summary: 'Under --demo only: report a pass code with no scanner',
    callers: ['terminal', 'local'],
    body: PassScan,
    answer: ScanResult,
  },
} as const;
