import type { Board, Line, Queue, Ticket } from '../../contract/staff/queue.js';
import type { OrderRow, TicketRow } from '../../store/desk-tables.js';
import { HOUR } from '../calendar.js';
import { totalOf } from '../orders/ledger.js';
import { asOrder } from '../orders/order-view.js';
import type { DeskParts } from '../parts.js';
import { serviceOf } from './tickets.js';

const SHOWN = { waiting: 200, missed: 20, calls: 8 };

function asTicket(ticket: TicketRow, orders: readonly OrderRow[]): Ticket {
  const own = orders.filter(({ ticket_id }) => ticket_id === ticket.id);
  return {
    id: ticket.id,
    number: ticket.number,
    service: ticket.service,
    status: ticket.status,
    counter: ticket.counter,
    conversationId: ticket.conversation_id,
    details: JSON.parse(ticket.details),
    orders: own.map(asOrder),
    due: totalOf(own.filter(({ status }) => status === 'placed')),
    issuedAt: ticket.created_at,
    calledAt: ticket.called_at,
  };
}

async function readOrdersOn({ store }: DeskParts, tickets: readonly TicketRow[]): Promise<OrderRow[]> {
  if (tickets.length === 0) return [];
  const ids = tickets.map(({ id }) => id);
  return store.db.selectFrom('orders').selectAll().where('ticket_id', 'in', ids).orderBy('id').execute();
}

export const describeTicket = async (desk: DeskParts, ticket: TicketRow): Promise<Ticket> =>
  asTicket(ticket, await readOrdersOn(desk, [ticket]));

async function describeTickets(desk: DeskParts, tickets: readonly TicketRow[]): Promise<Ticket[]> {
  const orders = await readOrdersOn(desk, tickets);
  return tickets.map((ticket) => asTicket(ticket, orders));
}

async function readLines({ store, branch }: DeskParts): Promise<Line[]> {
  const counts = await store.db
    .selectFrom('tickets')
    .select(({ fn }) => ['service', fn.countAll<number>().as('count')])
    .where('status', '=', 'waiting')
    .groupBy('service')
    .execute();
  const waiting = new Map(counts.map(({ service, count }) => [service, count]));
  return [...new Set([...Object.keys(branch.queue.services), ...waiting.keys()])].map((service) => ({
    service,
    label: serviceOf(branch, service).label,
    waiting: waiting.get(service) ?? 0,
  }));
}

export async function readQueue(desk: DeskParts): Promise<Queue> {
  const live = desk.store.db.selectFrom('tickets').selectAll().where('due_at', 'is not', null);
  const waiting = live.where('status', '=', 'waiting').orderBy('created_at').orderBy('number').limit(SHOWN.waiting);
  const called = live.where('status', '=', 'called').orderBy('counter');
  const missed = live.where('status', '=', 'no_show').orderBy('called_at', 'desc').limit(SHOWN.missed);
  return {
    lines: await readLines(desk),
    waiting: await describeTickets(desk, await waiting.execute()),
    called: await describeTickets(desk, await called.execute()),
    missed: await describeTickets(desk, await missed.execute()),
  };
}

export async function readBoard(desk: DeskParts): Promise<Board> {
  const calls = await desk.store.db
    .selectFrom('tickets')
    .select(['number', 'counter', 'called_at as at', 'status'])
    .where('called_at', '>', desk.now() - HOUR)
    .orderBy('called_at', 'desc')
    .limit(SHOWN.calls)
    .$narrowType<{ counter: string; at: number }>()
    .execute();
  return {
    calls: calls.map(({ status, ...call }) => ({ ...call, serving: status === 'called' })),
    lines: await readLines(desk),
  };
}
