import type { ReceptionReason } from '../../contract/staff/visits.js';
import type { Notice } from '../../dialogue/errand.js';
import type { VisitRow } from '../../store/desk-tables.js';
import { newId } from '../../store/secrets.js';
import type { Transaction } from '../../store/tables.js';
import { HOUR } from '../calendar.js';
import type { TextKey } from '../config/notice-texts.js';
import type { DeskParts } from '../parts.js';
import type { Values } from '../wording.js';

const AT_RECEPTION: Partial<Record<ReceptionReason, TextKey>> = {
  unknown_host: 'visit.unknownHost',
  other_day: 'visit.otherDay',
  undelivered: 'visit.undelivered',
  no_answer: 'visit.noAnswer',
  declined: 'visit.declined',
};
const WAITING = { sending: 'visit.waiting', asked: 'visit.asked', wait: 'visit.wait' } as const;
const OVER = {
  inside: 'visit.inside',
  left: 'visit.checkedOut',
  turned_away: 'visit.turnedAway',
  withdrawn: 'visit.withdrawn',
  expired: 'visit.none',
} as const;

export const isPending = ({ status }: VisitRow): boolean => status === 'waiting' || status === 'reception';

/** Whether a host who was asked may still decide. One who answers late is welcome until reception has acted. */
export const isOpenToHost = ({ status, reason }: VisitRow): boolean =>
  status === 'waiting' || (status === 'reception' && (reason === 'no_answer' || reason === 'undelivered'));

/** The columns that put a visit on reception's list. */
export const atReception = ({ branch, now }: DeskParts, reason: ReceptionReason | null): Partial<VisitRow> => ({
  status: 'reception',
  reason,
  due_at: now() + branch.visitors.receptionHours * HOUR,
});

export async function addVisit(
  desk: DeskParts,
  trx: Transaction,
  given: Pick<VisitRow, 'guest_name' | 'host_name'> & Partial<VisitRow>,
): Promise<VisitRow> {
  const visit = { id: newId(), created_at: desk.now(), status: 'reception', round: 0, ...given } as const;
  desk.changes.note(trx, 'visits');
  return trx.insertInto('visits').values(visit).returningAll().executeTakeFirstOrThrow();
}

export async function changeVisit(
  desk: DeskParts,
  trx: Transaction,
  visit: VisitRow,
  changes: Partial<VisitRow>,
): Promise<VisitRow> {
  await trx.updateTable('visits').set(changes).where('id', '=', visit.id).execute();
  desk.changes.note(trx, 'visits');
  return { ...visit, ...changes };
}

/** The host who was asked last. */
export const askedName = ({ round, host_name, alternative_name }: VisitRow): string =>
  round > 1 ? (alternative_name ?? host_name) : host_name;

function kindOf({ status, reason, progress }: VisitRow): TextKey {
  if (status === 'waiting') return WAITING[progress ?? 'sending'];
  return status === 'reception' ? ((reason && AT_RECEPTION[reason]) ?? 'visit.reception') : OVER[status];
}

/** How a visit stands. It never holds an address. */
export function visitNotice({ wording, calendar, branch }: DeskParts, visit: VisitRow, more: Values = {}): Notice {
  const { videoCallUrl } = branch.visitors;
  return wording.notice(kindOf(visit), {
    guest_name: visit.guest_name,
    host_name: askedName(visit),
    ...(visit.meeting_at !== null && { time: calendar.spoken(visit.meeting_at) }),
    ...(visit.status === 'waiting' && videoCallUrl && { video_call_url: videoCallUrl }),
    ...more,
  });
}
