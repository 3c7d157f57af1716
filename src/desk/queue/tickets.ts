import type { Notice } from '../../dialogue/errand.js';
import type { Value } from '../../dialogue/labels.js';
import { lockRecordsOf, tally } from '../../store/desk-queries.js';
import type { TicketRow } from '../../store/desk-tables.js';
import { newId } from '../../store/secrets.js';
import type { Database, Transaction } from '../../store/tables.js';
import { DAY, HOUR } from '../calendar.js';
import type { Branch } from '../config/branch.js';
import type { DeskParts } from '../parts.js';
import type { Values } from '../wording.js';

/** Counting stops here, so that a ticket costs the same however long the queue is. */
const MOST_COUNTED = 100;

export const isOpen = ({ status }: TicketRow): boolean => status === 'waiting' || status === 'called';

export const serviceOf = ({ queue }: Branch, service: string): { prefix: string; label: string } =>
  queue.services[service] ?? { prefix: 'A', label: service.replaceAll('_', ' ') };

export const ticketExpiry = ({ branch, now }: DeskParts): number => now() + branch.queue.ticketHours * HOUR;

export const lockOpenTicket = async (trx: Transaction, conversationId: string): Promise<TicketRow | undefined> =>
  (await lockRecordsOf(trx, 'tickets', conversationId)).find(isOpen);

/** The columns that put a ticket at the end of a service's queue, under the day's next number. */
export async function joinQueue(
  desk: DeskParts,
  trx: Transaction,
  service: string,
): Promise<Pick<TicketRow, 'service' | 'number' | 'created_at' | 'due_at'>> {
  const { prefix } = serviceOf(desk.branch, service);
  const count = await tally(trx, `ticket ${prefix} ${desk.calendar.dayOf(desk.now())}`, desk.now() + 2 * DAY);
  const number = prefix + String(count).padStart(3, '0');
  return { service, number, created_at: desk.now(), due_at: ticketExpiry(desk) };
}

export async function addTicket(
  desk: DeskParts,
  trx: Transaction,
  { conversationId, service, details }: { conversationId: string; service: string; details?: Record<string, Value> },
): Promise<TicketRow> {
  const ticket: TicketRow = {
    id: newId(),
    conversation_id: conversationId,
    status: 'waiting',
    counter: null,
    called_at: null,
    details: JSON.stringify(details ?? {}),
    for_orders: details ? 0 : 1,
    ...(await joinQueue(desk, trx, service)),
  };
  await trx.insertInto('tickets').values(ticket).execute();
  desk.changes.note(trx, 'queue');
  return ticket;
}

export async function changeTicket(
  desk: DeskParts,
  trx: Transaction,
  ticket: TicketRow,
  changes: Partial<TicketRow>,
): Promise<TicketRow> {
  await trx.updateTable('tickets').set(changes).where('id', '=', ticket.id).execute();
  desk.changes.note(trx, 'queue');
  return { ...ticket, ...changes };
}

async function countAhead(db: Database, { service, created_at, number }: TicketRow): Promise<number> {
  const ahead = db
    .selectFrom('tickets')
    .select('created_at')
    .where('status', '=', 'waiting')
    .where('service', '=', service)
    .where('created_at', '<=', created_at)
    .where((row) => row.or([row('created_at', '<', created_at), row('number', '<', number)]))
    .limit(MOST_COUNTED + 1);
  const query = db.selectFrom(ahead.as('ahead')).select(({ fn }) => fn.countAll<number>().as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

/** What a notice may say of a ticket. */
export async function ticketValues({ branch, wording }: DeskParts, db: Database, ticket: TicketRow): Promise<Values> {
  const values = { ticket_number: ticket.number, service_label: serviceOf(branch, ticket.service).label };
  if (ticket.counter !== null) return { ...values, counter: ticket.counter };
  const ahead = await countAhead(db, ticket);
  const count = String(Math.min(ahead, MOST_COUNTED));
  const key = (['ahead.none', 'ahead.one'] as const)[ahead] ?? (ahead > MOST_COUNTED ? 'ahead.many' : 'ahead.several');
  return { ...values, tickets_ahead: count, ahead: wording.text(key, { count }) };
}

export const ticketIssued = ({ service, number }: TicketRow): Notice['actions'][number] => ({
  type: 'ticket.issued',
  slots: { type_of_service: service, ticket_number: number },
});

/** The refusal to give while the counters are closed. */
export function closedNotice({ calendar, wording, now }: DeskParts): Notice | undefined {
  const time = now();
  const opening = calendar.nextOpen(time);
  if (opening === time) return undefined;
  const reopening = opening ? wording.text('reopening', { time: calendar.spoken(opening) }) : '';
  return wording.notice('ticket.closed', { reopening }, { refused: true });
}

export const offerOfTicket = ({ calendar, now }: DeskParts): Partial<Notice> =>
  calendar.isOpen(now()) ? { followUp: 'offerTicket' } : {};
