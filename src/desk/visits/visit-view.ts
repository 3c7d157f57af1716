import type { Period } from '../../contract/staff/fields.js';
import type { Lobby, Pass, Visit } from '../../contract/staff/visits.js';
import type { PassRow, VisitRow } from '../../store/desk-tables.js';
import { type DeskParts, LIST_LENGTH } from '../parts.js';

export const asVisit = (visit: VisitRow): Visit => ({
  id: visit.id,
  conversationId: visit.conversation_id,
  guestName: visit.guest_name,
  hostName: visit.host_name,
  alternativeHostName: visit.alternative_name,
  meetingAt: visit.meeting_at,
  room: visit.room,
  status: visit.status,
  reason: visit.reason,
  decidedBy: visit.decided_by,
  arrivedAt: visit.created_at,
  enteredAt: visit.entered_at,
  leftAt: visit.left_at,
});

export const asPass = (pass: PassRow): Pass => ({
  id: pass.id,
  guestName: pass.guest_name,
  hostName: pass.host_name,
  room: pass.room,
  meetingAt: pass.meeting_at,
  validFrom: pass.valid_from,
  validUntil: pass.valid_until,
});

/** Never cut short, since it is the list for a roll call. */
export const readInside = ({ store }: DeskParts): Promise<VisitRow[]> =>
  store.db.selectFrom('visits').selectAll().where('status', '=', 'inside').orderBy('guest_name').execute();

export async function readLobby(desk: DeskParts): Promise<Lobby> {
  const { db } = desk.store;
  const pending = db.selectFrom('visits').selectAll().where('status', 'in', ['waiting', 'reception']);
  const expected = db
    .selectFrom('passes')
    .selectAll()
    .where('status', '=', 'issued')
    .where('valid_until', '>', desk.now());
  return {
    pending: (await pending.orderBy('created_at').limit(LIST_LENGTH).execute()).map(asVisit),
    inside: (await readInside(desk)).map(asVisit),
    expected: (await expected.orderBy('meeting_at').limit(LIST_LENGTH).execute()).map(asPass),
  };
}

export async function readVisitLog({ store, calendar, now }: DeskParts, period: Period): Promise<Visit[]> {
  const { start, end } = calendar.spanOf(period, now());
  const query = store.db
    .selectFrom('visits')
    .selectAll()
    .where('created_at', '>=', start)
    .where('created_at', '<', end);
  return (await query.orderBy('created_at', 'desc').limit(LIST_LENGTH).execute()).map(asVisit);
}
