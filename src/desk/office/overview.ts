import type { Overview } from '../../contract/staff/office.js';
import { countOf } from '../../store/desk-queries.js';
import type { DeskParts } from '../parts.js';

export async function readOverview({ store: { db }, calendar, connectors }: DeskParts): Promise<Overview> {
  const unhandled = db.selectFrom('requests').where('handled_at', 'is', null);
  return {
    waitingTickets: await countOf(db.selectFrom('tickets').where('status', '=', 'waiting')),
    callsForHelp: await countOf(unhandled.where('kind', '=', 'help')),
    pendingVisits: await countOf(db.selectFrom('visits').where('status', 'in', ['waiting', 'reception'])),
    ordersNeedingAttention: await countOf(db.selectFrom('orders').where('attention', 'is not', null)),
    requests: await countOf(unhandled.where('kind', '!=', 'help')),
    failures: await countOf(db.selectFrom('outbox').where('due_at', 'is', null)),
    timeZone: calendar.timeZone,
    connectors: Object.entries(connectors).flatMap(([kind, connector]) => (connector ? [kind] : [])),
  };
}
