import type { PassScan, ScanResult } from '../../contract/devices.js';
import type { IssuedPass, NewPass, ReceptionReason } from '../../contract/staff/visits.js';
import type { Notice } from '../../dialogue/errand.js';
import { Refusal } from '../../engine/refusal.js';
import { findLive } from '../../store/conversation-queries.js';
import type { PassRow, VisitRow } from '../../store/desk-tables.js';
import { newId } from '../../store/secrets.js';
import type { Transaction } from '../../store/tables.js';
import { MINUTE } from '../calendar.js';
import { enqueue } from '../outbox/outbox.js';
import { type DeskParts, tell } from '../parts.js';
import { admit, checkOut } from './admission.js';
import { hashPassCode, newPassCode, qrImage } from './pass-code.js';
import { withdrawVisitsOf } from './visit-errands.js';
import { asPass } from './visit-view.js';
import { addVisit, atReception, changeVisit, isPending } from './visits.js';

type Place = Pick<VisitRow, 'conversation_id' | 'terminal_id'>;

function newPassRow({ directory, calendar, branch, now }: DeskParts, wanted: NewPass, code: string): PassRow {
  const [host, another] = directory.find(wanted.hostName);
  if (!host) throw new Refusal(400, 'hostName: Nobody of that name is in the directory');
  if (another) throw new Refusal(400, 'hostName: Several people fit. Give the full name or the e-mail address');
  const meeting_at = calendar.timeOf(wanted.meetingAt) ?? 0;
  const valid_until = meeting_at + branch.visitors.passMinutesAfter * MINUTE;
  if (valid_until <= now()) throw new Refusal(400, 'meetingAt: That time has passed');
  return {
    id: newId(),
    code_hash: hashPassCode(code),
    guest_name: wanted.guestName,
    guest_email: wanted.guestEmail?.toLowerCase() ?? null,
    host_name: host.name,
    host_email: host.email,
    room: wanted.room ?? null,
    meeting_at,
    valid_from: meeting_at - branch.visitors.passMinutesBefore * MINUTE,
    valid_until,
    status: 'issued',
  };
}

export async function issuePass(desk: DeskParts, wanted: NewPass): Promise<IssuedPass> {
  const code = newPassCode();
  const pass = newPassRow(desk, wanted, code);
  const qr = `data:image/png;base64,${(await qrImage(code)).toString('base64')}`;
  const mailing = await desk.store.transaction(async (trx) => {
    await trx.insertInto('passes').values(pass).execute();
    desk.changes.note(trx, 'visits');
    if (pass.guest_email === null) return false;
    const { guest_name: guestName, guest_email: guestEmail, host_name: hostName, meeting_at: meetingAt } = pass;
    const data = { guestName, guestEmail, hostName, meetingAt, code };
    return enqueue(desk, trx, { kind: 'guest.pass', subjectId: pass.id, data });
  });
  return { ...asPass(pass), code, qr, mailing };
}

export async function revokePass({ store, changes }: DeskParts, id: string): Promise<void> {
  const query = store.db
    .updateTable('passes')
    .set({ status: 'revoked' })
    .where('id', '=', id)
    .where('status', '!=', 'used');
  if (!(await query.returning('id').executeTakeFirst())) throw new Refusal(404, 'There is no such unused pass.');
  changes.noteNow('visits');
}

function faultOf({ status, valid_from, valid_until }: PassRow, now: number): ReceptionReason | null {
  if (status !== 'issued') return `pass_${status}`;
  if (now > valid_until) return 'pass_expired';
  return now < valid_from ? 'pass_early' : null;
}

const lockVisitsOn = (trx: Transaction, { id }: PassRow): Promise<VisitRow[]> =>
  trx.selectFrom('visits').selectAll().where('pass_id', '=', id).forUpdate().execute();

async function answer(
  desk: DeskParts,
  trx: Transaction,
  place: Place,
  outcome: ScanResult['outcome'],
  notice: Notice,
): Promise<ScanResult> {
  await tell(desk, trx, place, notice);
  return { outcome, text: notice.text };
}

async function enter(desk: DeskParts, trx: Transaction, pass: PassRow, place: Place): Promise<ScanResult> {
  const { id, guest_name, host_name, meeting_at, room } = pass;
  const fault = faultOf(pass, desk.now());
  const arrival = { ...place, ...atReception(desk, fault) };
  // However often a pass is tried, it is on reception's list once.
  const pending = (await lockVisitsOn(trx, pass)).find(isPending);
  const visit = pending
    ? await changeVisit(desk, trx, pending, arrival)
    : await addVisit(desk, trx, { pass_id: id, guest_name, host_name, meeting_at, room, ...arrival });
  if (fault) {
    const kind = fault === 'pass_early' ? 'visit.passEarly' : 'visit.passInvalid';
    return answer(
      desk,
      trx,
      place,
      'reception',
      desk.wording.notice(kind, { time: desk.calendar.spoken(pass.valid_from) }),
    );
  }
  if (place.conversation_id) await withdrawVisitsOf(desk, trx, guest_name, place.conversation_id);
  const { notice } = await admit(desk, trx, visit, { role: 'pass', name: 'pass' });
  const data = { visitId: visit.id, guestName: guest_name, hostName: host_name, hostEmail: pass.host_email };
  if (pass.host_email) await enqueue(desk, trx, { kind: 'host.arrival', subjectId: visit.id, data });
  return { outcome: 'admitted', text: notice.text };
}

async function leave(desk: DeskParts, trx: Transaction, pass: PassRow, place: Place): Promise<ScanResult> {
  const visits = await lockVisitsOn(trx, pass);
  if (!visits.some(({ entered_at }) => entered_at !== null)) {
    return answer(desk, trx, place, 'unknown', desk.wording.notice('visit.passUnknown'));
  }
  for (const visit of visits) if (visit.status === 'inside') await checkOut(desk, trx, visit);
  return answer(desk, trx, place, 'checked_out', desk.wording.notice('visit.checkedOut'));
}

export const scanPass = (desk: DeskParts, terminalId: string | null, scan: PassScan): Promise<ScanResult> =>
  desk.store.transaction(async (trx) => {
    const conversation = scan.conversationId ? await findLive(trx, scan.conversationId) : undefined;
    if (conversation && conversation.terminal_id !== terminalId) {
      throw new Refusal(403, "That conversation is not at this scanner's terminal.");
    }
    const place = { conversation_id: conversation?.id ?? null, terminal_id: terminalId };
    const query = trx.selectFrom('passes').selectAll().where('code_hash', '=', hashPassCode(scan.code));
    const pass = await query.forUpdate().executeTakeFirst();
    if (!pass) return answer(desk, trx, place, 'unknown', desk.wording.notice('visit.passUnknown'));
    return (scan.direction === 'in' ? enter : leave)(desk, trx, pass, place);
  });
