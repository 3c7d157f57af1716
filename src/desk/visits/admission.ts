import type { VisitAction, WalkIn } from '../../contract/staff/visits.js';
import type { Notice } from '../../dialogue/errand.js';
import { Refusal } from '../../engine/refusal.js';
import { lockRecord } from '../../store/desk-queries.js';
import type { VisitRow } from '../../store/desk-tables.js';
import type { Transaction } from '../../store/tables.js';
import { SECOND } from '../calendar.js';
import { addRequest, closeRequestsAbout } from '../office/requests.js';
import { enqueue, type Handling } from '../outbox/outbox.js';
import { type DeskParts, tell } from '../parts.js';
import { addVisit, changeVisit, isPending, visitNotice } from './visits.js';

/** A turnstile that opens any later lets in whoever is standing there by then. */
const OPEN_WITHIN_MS = 15 * SECOND;

interface Admitter {
  role: 'host' | 'clerk' | 'pass';
  name: string;
}

const askReceptionToOpen = (desk: DeskParts, trx: Transaction, visit: VisitRow): Promise<void> =>
  addRequest(desk, trx, {
    kind: 'open_door',
    conversationId: visit.conversation_id,
    details: { guest_name: visit.guest_name, host_name: visit.host_name },
  });

/** The only way in. Its callers are a host's link, a clerk and a pass scanner: no errand reaches it. */
export async function admit(
  desk: DeskParts,
  trx: Transaction,
  pending: VisitRow,
  { role, name }: Admitter,
): Promise<{ visit: VisitRow; notice: Notice }> {
  const { wording, now } = desk;
  const inside = { status: 'inside', decided_by: name, entered_at: now(), due_at: null } as const;
  const visit = await changeVisit(desk, trx, pending, inside);
  const { id, guest_name, host_name, terminal_id } = visit;
  // Also when a clerk admits a guest who came early, their pass is spent.
  if (visit.pass_id) await trx.updateTable('passes').set({ status: 'used' }).where('id', '=', visit.pass_id).execute();
  const expiresAt = now() + OPEN_WITHIN_MS;
  const data = { visitId: id, guestName: guest_name, terminalId: terminal_id, expiresAt };
  const opening = await enqueue(desk, trx, { kind: 'turnstile.open', subjectId: id, data, expiresAt });
  if (!opening && role !== 'clerk') await askReceptionToOpen(desk, trx, visit);
  const values = {
    guest_name,
    host_name,
    confirmation_to_open_turnstile: wording.text(opening ? 'turnstile.opening' : 'turnstile.byHand'),
    additional_safety_information: wording.text('safety'),
  };
  const notice = wording.notice('visit.admitted', values, {
    actions: [{ type: 'turnstile.open', slots: { guest_name } }],
  });
  await tell(desk, trx, visit, notice);
  return { visit, notice };
}

/** The visitor stays on the list of who is inside: the turnstile may have opened, and a roll call must not miss them. */
export const turnstileHandling: Handling<'turnstile.open'> = {
  async settle(desk, trx, { visitId }, { result }): Promise<void> {
    const visit = result === 'delivered' ? undefined : await lockRecord(trx, 'visits', visitId);
    if (!visit) return;
    await askReceptionToOpen(desk, trx, visit);
    await tell(desk, trx, visit, desk.wording.notice('visit.turnstileFailed'));
  },
};

export async function checkOut(desk: DeskParts, trx: Transaction, visit: VisitRow): Promise<VisitRow> {
  const left = await changeVisit(desk, trx, visit, { status: 'left', left_at: desk.now() });
  await closeRequestsAbout(desk, trx, visit.guest_name);
  return left;
}

const RESULT_OF = { admit: 'inside', turn_away: 'turned_away', check_out: 'left' } as const;

export const actOnVisit = (desk: DeskParts, id: string, action: VisitAction, clerk: string): Promise<VisitRow> =>
  desk.store.transaction(async (trx) => {
    const visit = await lockRecord(trx, 'visits', id);
    if (!visit) throw new Refusal(404, 'There is no such visit.');
    if (visit.status === RESULT_OF[action]) return visit;
    if (action === 'check_out' ? visit.status !== 'inside' : !isPending(visit)) {
      throw new Refusal(409, `That cannot be done to a visit whose status is ${visit.status}.`);
    }
    if (action === 'check_out') return checkOut(desk, trx, visit);
    if (action === 'admit') return (await admit(desk, trx, visit, { role: 'clerk', name: clerk })).visit;
    const refused = await changeVisit(desk, trx, visit, { status: 'turned_away', decided_by: clerk, due_at: null });
    await tell(desk, trx, refused, visitNotice(desk, refused));
    return refused;
  });

export const admitWalkIn = (desk: DeskParts, { guestName, hostName, room }: WalkIn, clerk: string): Promise<VisitRow> =>
  desk.store.transaction(async (trx) => {
    const visit = await addVisit(desk, trx, { guest_name: guestName, host_name: hostName, room });
    return (await admit(desk, trx, visit, { role: 'clerk', name: clerk })).visit;
  });
