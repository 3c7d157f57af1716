import type { CallNext, TicketAction } from '../../contract/staff/queue.js';
import { Refusal } from '../../engine/refusal.js';
import { lockName, lockRecord } from '../../store/desk-queries.js';
import type { TicketRow } from '../../store/desk-tables.js';
import type { Transaction } from '../../store/tables.js';
import { cancelOrdersOn, lockUnpaidOn } from '../orders/ledger.js';
import { type DeskParts, tell } from '../parts.js';
import { changeTicket, isOpen, ticketExpiry, ticketValues } from './tickets.js';

const outOfTurn = ({ number, status }: TicketRow): Refusal =>
  new Refusal(409, `That cannot be done to ticket ${number}, whose status is ${status}.`);

/** The ticket that a counter is serving. Other calls for that counter wait until the transaction ends. */
async function lockCounter(trx: Transaction, counter: string): Promise<TicketRow | undefined> {
  await lockName(trx, `counter ${counter}`);
  const query = trx.selectFrom('tickets').selectAll().where('status', '=', 'called').where('counter', '=', counter);
  return query.forUpdate().executeTakeFirst();
}

async function call(desk: DeskParts, trx: Transaction, ticket: TicketRow, counter: string): Promise<TicketRow> {
  const changes = { status: 'called', counter, called_at: desk.now(), due_at: ticketExpiry(desk) } as const;
  const called = await changeTicket(desk, trx, ticket, changes);
  await tell(desk, trx, called, desk.wording.notice('ticket.called', await ticketValues(desk, trx, called)));
  return called;
}

async function finish(desk: DeskParts, trx: Transaction, ticket: TicketRow): Promise<TicketRow> {
  if (ticket.status === 'done') return ticket;
  if (ticket.status !== 'called') throw outOfTurn(ticket);
  if ((await lockUnpaidOn(trx, ticket.id)).length > 0) {
    throw new Refusal(409, `Ticket ${ticket.number} has an unpaid top-up. Mark it as paid, or cancel it.`);
  }
  return changeTicket(desk, trx, ticket, { status: 'done', due_at: null });
}

async function recall(desk: DeskParts, trx: Transaction, ticket: TicketRow, counter: string): Promise<TicketRow> {
  const serving = await lockCounter(trx, counter);
  if (serving && serving.id !== ticket.id) throw new Refusal(409, `Finish ticket ${serving.number} first.`);
  if (!serving && (ticket.status !== 'no_show' || ticket.due_at === null)) throw outOfTurn(ticket);
  return call(desk, trx, ticket, counter);
}

/** The ticket keeps its number and its time of arrival, so that the customer does not queue twice. */
async function transfer(desk: DeskParts, trx: Transaction, ticket: TicketRow, service: string): Promise<TicketRow> {
  if (!Object.hasOwn(desk.branch.queue.services, service)) throw new Refusal(400, 'service: There is no such service');
  if (!isOpen(ticket)) throw outOfTurn(ticket);
  const changes = { service, status: 'waiting', counter: null, called_at: null, for_orders: 0 } as const;
  const moved = await changeTicket(desk, trx, ticket, { ...changes, due_at: ticketExpiry(desk) });
  await tell(desk, trx, moved, desk.wording.notice('ticket.transferred', await ticketValues(desk, trx, moved)));
  return moved;
}

/** The caller names the ticket that it is finishing, so a doubled call cannot finish the one just called. */
export const callNext = (desk: DeskParts, { counter, services, finishing }: CallNext): Promise<TicketRow | undefined> =>
  desk.store.transaction(async (trx) => {
    const serving = await lockCounter(trx, counter);
    if (serving && serving.id !== finishing) return serving;
    if (serving) await finish(desk, trx, serving);
    const next = await trx
      .selectFrom('tickets')
      .selectAll()
      .where('status', '=', 'waiting')
      .$if(services !== undefined, (query) => query.where('service', 'in', services ?? []))
      .orderBy('created_at')
      .orderBy('number')
      .limit(1)
      .forUpdate()
      .skipLocked()
      .executeTakeFirst();
    return next && call(desk, trx, next, counter);
  });

export const actOnTicket = (desk: DeskParts, id: string, request: TicketAction): Promise<TicketRow> =>
  desk.store.transaction(async (trx) => {
    const ticket = await lockRecord(trx, 'tickets', id);
    if (!ticket) throw new Refusal(404, 'There is no such ticket.');
    switch (request.action) {
      case 'done':
        return finish(desk, trx, ticket);
      case 'recall':
        return recall(desk, trx, ticket, request.counter);
      case 'transfer':
        return transfer(desk, trx, ticket, request.service);
      case 'no_show':
        if (ticket.status !== 'called' && ticket.status !== 'no_show') throw outOfTurn(ticket);
        return changeTicket(desk, trx, ticket, { status: 'no_show' });
    }
  });

export async function expireTicket(desk: DeskParts, trx: Transaction, ticket: TicketRow): Promise<void> {
  await changeTicket(desk, trx, ticket, { status: isOpen(ticket) ? 'expired' : ticket.status, due_at: null });
  await cancelOrdersOn(desk, trx, ticket.id, 'time-out');
}
