import type { ReceptionReason } from '../../contract/staff/visits.js';
import type { Notice } from '../../dialogue/errand.js';
import type { Value } from '../../dialogue/labels.js';
import type { Customer } from '../../engine/desk-port.js';
import { lockRecordsOf } from '../../store/desk-queries.js';
import type { VisitRow } from '../../store/desk-tables.js';
import type { Transaction } from '../../store/tables.js';
import { keyOf } from '../../understanding/slots/spelling.js';
import type { Host } from '../directory/host.js';
import type { Directory } from '../directory/load-directory.js';
import type { DeskParts } from '../parts.js';
import { askAlternative, askHost } from './host-requests.js';
import { addVisit, atReception, changeVisit, isOpenToHost, isPending, visitNotice } from './visits.js';

/** So that nobody can stand at a kiosk and mail the whole directory. */
const REQUESTS_PER_CONVERSATION = 4;

const textOf = (value: Value | undefined): string | null => (value === undefined ? null : String(value));

/** An address that the visitor gave only chooses among the directory's entries. */
function hostsMeant(directory: Directory, name: Value | undefined, email: Value | undefined): Host[] {
  const named = directory.find(textOf(name) ?? '');
  if (named.length === 1) return named;
  const addressed = directory.find(textOf(email) ?? '');
  const both = named.filter((host) => addressed.includes(host));
  return [both, named, addressed].find((hosts) => hosts.length > 0) ?? [];
}

const only = (hosts: readonly Host[]): Host | undefined => (hosts.length === 1 ? hosts[0] : undefined);

/** Why no host is to be asked in this conversation any more, if that is so. */
function barOn(visits: readonly VisitRow[]): ReceptionReason | undefined {
  const asked = visits.reduce((sum, { round }) => sum + round, 0);
  const declined = visits.some(({ reason, status }) => reason === 'declined' || status === 'turned_away');
  return declined || asked >= REQUESTS_PER_CONVERSATION ? 'too_many_requests' : undefined;
}

/** A refusal stays on reception's list, whatever the visitor says next. */
const canWithdraw = (visit: VisitRow): boolean => isPending(visit) && visit.reason !== 'declined';

const withdraw = (desk: DeskParts, trx: Transaction, visit: VisitRow): Promise<VisitRow> =>
  changeVisit(desk, trx, visit, { status: 'withdrawn', due_at: null });

type Particulars = Pick<VisitRow, 'guest_name' | 'host_name' | 'meeting_at'> & Partial<VisitRow>;

function particularsOf({ directory, calendar }: DeskParts, slots: Record<string, Value>, hosts: Host[]): Particulars {
  const alternative = only(hostsMeant(directory, slots.alternative_host_name, slots.alternative_host_email));
  return {
    guest_name: textOf(slots.guest_name) ?? '',
    host_name: only(hosts)?.name ?? textOf(slots.host_name) ?? '',
    alternative_name: alternative?.name ?? textOf(slots.alternative_host_name),
    alternative_email: alternative === only(hosts) ? null : (alternative?.email ?? null),
    meeting_at: calendar.timeOf(textOf(slots.meeting_date_and_time) ?? '') ?? null,
    room: textOf(slots.meeting_room_identifier),
  };
}

const isOnOtherDay = ({ calendar, now }: DeskParts, { meeting_at }: Particulars): boolean =>
  meeting_at !== null && calendar.dayOf(meeting_at) !== calendar.dayOf(now());

async function openVisit(
  desk: DeskParts,
  trx: Transaction,
  given: Particulars,
  hosts: Host[],
  customer: Customer,
): Promise<VisitRow> {
  const earlier = await lockRecordsOf(trx, 'visits', customer.conversationId);
  const pending = earlier.find(canWithdraw);
  const otherDay = isOnOtherDay(desk, given);
  const sameVisit = pending?.guest_name === given.guest_name && pending.host_name === given.host_name;
  // A detail added while the first host is being asked is no reason to ask again.
  if (sameVisit && !otherDay && pending.status === 'waiting' && pending.round === 1) {
    return changeVisit(desk, trx, pending, given);
  }
  if (pending) await withdraw(desk, trx, pending);

  const add = (more: Partial<VisitRow>): Promise<VisitRow> =>
    addVisit(desk, trx, {
      ...given,
      conversation_id: customer.conversationId,
      terminal_id: customer.terminalId,
      ...more,
    });
  const host = only(hosts);
  if (!host) return add(atReception(desk, hosts.length > 0 ? 'ambiguous_host' : 'unknown_host'));
  const reason = otherDay ? 'other_day' : desk.connectors['host.request'] ? barOn(earlier) : 'no_connector';
  return reason ? add(atReception(desk, reason)) : askHost(desk, trx, await add({}), host);
}

export async function verifyVisitor(
  desk: DeskParts,
  trx: Transaction,
  slots: Record<string, Value>,
  customer: Customer,
): Promise<Notice> {
  const hosts = hostsMeant(desk.directory, slots.host_name, slots.host_email);
  const visit = await openVisit(desk, trx, particularsOf(desk, slots, hosts), hosts, customer);
  const actions = hosts.length > 0 ? [{ type: 'host.verify', slots: { ...slots, host_name: visit.host_name } }] : [];
  return { ...visitNotice(desk, visit), actions };
}

/** Adds a room or a time. A meeting that turns out to be today after all is put to its host. */
export async function amendVisit(
  desk: DeskParts,
  trx: Transaction,
  slots: Record<string, Value>,
  customer: Customer,
): Promise<Notice> {
  const { calendar, wording } = desk;
  const [latest] = await lockRecordsOf(trx, 'visits', customer.conversationId);
  if (!latest || !(isPending(latest) || latest.status === 'inside')) {
    return reportVisit(desk, trx, customer.conversationId);
  }
  const hosts = hostsMeant(desk.directory, slots.host_name, slots.host_email);
  const given = particularsOf(desk, slots, hosts);
  const { room = null, meeting_at } = given;
  const callsHost = isPending(latest) && latest.reason === 'other_day' && !isOnOtherDay(desk, given);
  const visit = callsHost
    ? await openVisit(desk, trx, given, hosts, customer)
    : await changeVisit(desk, trx, latest, { room: room ?? latest.room, meeting_at: meeting_at ?? latest.meeting_at });
  const notice = visitNotice(desk, visit);
  const sentences = [
    room && room !== latest.room && wording.text('visit.roomNoted', { room }),
    meeting_at &&
      meeting_at !== latest.meeting_at &&
      wording.text('visit.timeNoted', { time: calendar.spoken(meeting_at) }),
    notice.text,
  ];
  return { ...notice, text: sentences.filter(Boolean).join(' ') };
}

export async function tryAlternativeHost(
  desk: DeskParts,
  trx: Transaction,
  name: string,
  conversationId: string,
): Promise<Notice> {
  const visits = await lockRecordsOf(trx, 'visits', conversationId);
  const visit = visits.find(isPending);
  if (!visit) return { ...(await reportVisit(desk, trx, conversationId)), refused: true };
  const hosts = desk.directory.find(name);
  const host = only(hosts);
  const hostMayHelp = isOpenToHost(visit) || visit.reason === 'unknown_host' || visit.reason === 'ambiguous_host';
  if (host && hostMayHelp && !barOn(visits)) return visitNotice(desk, await askAlternative(desk, trx, visit, host));
  if (visit.status === 'waiting') return { ...visitNotice(desk, visit), refused: true };
  if (visit.round < 2) await changeVisit(desk, trx, visit, { alternative_name: host?.name ?? name });
  const values = { guest_name: visit.guest_name, host_name: host?.name ?? name };
  return desk.wording.notice(hosts.length > 0 ? 'visit.reception' : 'visit.unknownHost', values);
}

export async function reportVisit(desk: DeskParts, trx: Transaction, conversationId: string): Promise<Notice> {
  const visits = await lockRecordsOf(trx, 'visits', conversationId);
  const visit = visits.find(isPending) ?? visits.find(({ status }) => status !== 'withdrawn');
  return visit ? visitNotice(desk, visit) : desk.wording.notice('visit.none');
}

export async function withdrawVisit(desk: DeskParts, trx: Transaction, conversationId: string): Promise<Notice> {
  const visit = (await lockRecordsOf(trx, 'visits', conversationId)).find(canWithdraw);
  if (visit) return visitNotice(desk, await withdraw(desk, trx, visit));
  return { ...(await reportVisit(desk, trx, conversationId)), refused: true };
}

/** A guest who finds their pass after asking for their host must not be let in a second time. */
export async function withdrawVisitsOf(
  desk: DeskParts,
  trx: Transaction,
  guestName: string,
  conversationId: string,
): Promise<void> {
  for (const visit of await lockRecordsOf(trx, 'visits', conversationId)) {
    const isTheirs = visit.pass_id === null && keyOf(visit.guest_name) === keyOf(guestName);
    if (isTheirs && canWithdraw(visit)) await withdraw(desk, trx, visit);
  }
}
