import { z } from 'zod';
import { ANYONE, Details, Name, STAFF, Time } from './fields.js';
import { Order } from './orders.js';

export const TicketStatus = z.enum(['waiting', 'called', 'done', 'no_show', 'withdrawn', 'expired']);
export type TicketStatus = z.infer<typeof TicketStatus>;

const Counter = Name.max(20);

export const Ticket = z.object({
  id: z.string(),
  number: z.string(),
  service: z.string(),
  status: TicketStatus,
  counter: z.string().nullable(),
  conversationId: z.string().nullable(),
  details: Details.describe('What the kiosk collected'),
  orders: z.array(Order).describe('Top-ups to pay at the counter'),
  due: z.number().describe('The total of the unpaid orders'),
  issuedAt: Time,
  calledAt: Time.nullable(),
});
export type Ticket = z.infer<typeof Ticket>;

const Line = z.object({ service: z.string(), label: z.string(), waiting: z.number().int() });
export type Line = z.infer<typeof Line>;

export const Queue = z.object({
  lines: z.array(Line),
  waiting: z.array(Ticket).describe('The first 200'),
  called: z.array(Ticket),
  missed: z.array(Ticket).describe('Recent no-shows, which can be recalled'),
});
export type Queue = z.infer<typeof Queue>;

export const CallNext = z.object({
  counter: Counter,
  services: z.array(z.string().max(100)).min(1).max(100).optional().describe('Every service when left out'),
  finishing: z
    .string()
    .max(100)
    .optional()
    .describe("The id of the counter's ticket, to mark as done. A counter that has another ticket gets that one back"),
});
export type CallNext = z.infer<typeof CallNext>;

export const TicketAction = z.discriminatedUnion('action', [
  z.object({ action: z.literal('recall'), counter: Counter }),
  z.object({ action: z.literal('transfer'), service: z.string().max(100) }),
  z.object({ action: z.literal('no_show') }),
  z.object({ action: z.literal('done') }),
]);
export type TicketAction = z.infer<typeof TicketAction>;

export const Board = z.object({
  calls: z
    .array(z.object({ number: z.string(), counter: z.string(), at: Time, serving: z.boolean() }))
    .describe('Latest first. A recall gets a new time'),
  lines: z.array(Line),
});
export type Board = z.infer<typeof Board>;

export const QUEUE_API = {
  board: { method: 'get', path: '/v1/board', summary: 'Called numbers and counters', callers: ANYONE, answer: Board },
  queue: { method: 'get', path: '/v1/staff/queue', summary: 'The queue', callers: STAFF, answer: Queue },
  callNext: {
    method: 'post',
    path: '/v1/staff/queue/next',
    summary: 'Call the customer who has waited longest',
    callers: STAFF,
    body: CallNext,
    answer: z.object({ ticket: Ticket.nullable() }),
  },
  actOnTicket: {
    method: 'post',
    path: '/v1/staff/tickets/:id/actions',
    summary: 'Recall, transfer or close a ticket. One with unpaid orders cannot be done',
    callers: STAFF,
    body: TicketAction,
    answer: Ticket,
  },
} as const;
