import { z } from 'zod';
import { Details, Period, STAFF, Time } from './fields.js';

/**
 * The payload of the socket event `changed`, which says only what to fetch again. A console hears every topic
 * once it has emitted `desk:watch`, and a queue board hears `queue` after `board:watch`.
 */
export type Topic = 'queue' | 'orders' | 'visits' | 'conversations' | 'requests' | 'failures';

const Count = z.number().int();

export const Overview = z.object({
  waitingTickets: Count,
  callsForHelp: Count,
  pendingVisits: Count,
  ordersNeedingAttention: Count,
  requests: Count,
  failures: Count,
  timeZone: z.string(),
  connectors: z.array(z.string()).describe('The kinds of delivery that have a connector'),
});
export type Overview = z.infer<typeof Overview>;

export const StaffRequest = z.object({
  id: z.string(),
  kind: z
    .enum(['task', 'check_out', 'open_door', 'payment_denied'])
    .describe(
      "An operator's own task, a visitor who is leaving or is to be let through, or a payment that a reader denies",
    ),
  task: z.string().nullable(),
  details: Details,
  conversationId: z.string().nullable(),
  visitId: z.string().nullable().describe('Of a check-out: the one visitor of that name who is inside, if any'),
  createdAt: Time,
});
export type StaffRequest = z.infer<typeof StaffRequest>;

export const Failure = z.object({
  id: z.string(),
  kind: z.string().describe('Such as topup.credit or host.request'),
  subjectId: z.string().describe('The order, visit or pass'),
  about: z.string().nullable().describe('Its phone number or guest'),
  error: z.string(),
  attempts: Count,
  createdAt: Time,
});
export type Failure = z.infer<typeof Failure>;

export const EXPORTS = ['visits.csv', 'inside.csv', 'orders.csv', 'tickets.csv'] as const;

export const OFFICE_API = {
  overview: {
    method: 'get',
    path: '/v1/staff/overview',
    summary: 'How much is waiting. A console calls it every 30 s, which also shows that its clerk is present',
    callers: STAFF,
    answer: Overview,
  },
  requests: {
    method: 'get',
    path: '/v1/staff/requests',
    summary: 'The oldest 500 unhandled requests',
    callers: STAFF,
    answer: z.array(StaffRequest),
  },
  finishRequest: {
    method: 'post',
    path: '/v1/staff/requests/:id/done',
    summary: 'Mark a request as handled. It checks nobody out',
    callers: STAFF,
  },
  failures: {
    method: 'get',
    path: '/v1/staff/failures',
    summary: 'The latest 500 deliveries that were given up',
    callers: STAFF,
    answer: z.array(Failure),
  },
  dismissFailure: { method: 'delete', path: '/v1/staff/failures/:id', summary: 'Dismiss a failure', callers: STAFF },
  exportFile: {
    method: 'get',
    path: '/v1/staff/exports/:file',
    summary: `Download ${EXPORTS.join(', ')}`,
    callers: STAFF,
    query: Period,
    produces: 'text/csv',
  },
} as const;
