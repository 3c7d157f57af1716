import type { HostDecision, HostRequest } from '../../contract/host-link.js';
import { Refusal } from '../../engine/refusal.js';
import { findLive } from '../../store/conversation-queries.js';
import { lockRecord } from '../../store/desk-queries.js';
import type { HostLinkRow, VisitRow } from '../../store/desk-tables.js';
import { hashSecret } from '../../store/secrets.js';
import type { Database, Transaction } from '../../store/tables.js';
import { MINUTE } from '../calendar.js';
import { type DeskParts, tell } from '../parts.js';
import { admit } from './admission.js';
import { atReception, changeVisit, isOpenToHost, visitNotice } from './visits.js';

type State = HostRequest['state'];

const gone = (): Refusal => new Refusal(410, 'This link has been used or has expired, or the visit is settled.');

async function findLink(db: Database, token: string, now: number): Promise<HostLinkRow> {
  const query = db.selectFrom('host_links').selectAll().where('token_hash', '=', hashSecret(token));
  const link = await query.where('expires_at', '>', now).executeTakeFirst();
  if (!link) throw gone();
  return link;
}

const describe = ({ branch }: DeskParts, link: HostLinkRow, visit: VisitRow, state: State): HostRequest => ({
  guestName: visit.guest_name,
  hostName: link.host_name,
  meetingAt: visit.meeting_at,
  room: visit.room,
  arrivedAt: visit.created_at,
  expiresAt: link.expires_at,
  videoCallUrl: branch.visitors.videoCallUrl ?? null,
  state,
});

const isToldToWait = ({ status, progress }: VisitRow): boolean => status === 'waiting' && progress === 'wait';

export async function readHostRequest(desk: DeskParts, token: string): Promise<HostRequest> {
  const { db } = desk.store;
  const link = await findLink(db, token, desk.now());
  const visit = await db.selectFrom('visits').selectAll().where('id', '=', link.visit_id).executeTakeFirst();
  if (!visit || !isOpenToHost(visit)) throw gone();
  return describe(desk, link, visit, isToldToWait(visit) ? 'asked_to_wait' : 'open');
}

/** Acts on the decision of a host about a visit that `trx` has locked. */
export async function applyDecision(
  desk: DeskParts,
  trx: Transaction,
  visit: VisitRow,
  hostName: string,
  decision: HostDecision,
): Promise<State> {
  const pass = async (changes: Partial<VisitRow>): Promise<void> =>
    tell(desk, trx, visit, visitNotice(desk, await changeVisit(desk, trx, visit, changes), { host_name: hostName }));
  if (decision === 'wait') {
    const due_at = desk.now() + desk.branch.visitors.waitMinutes * MINUTE;
    if (!isToldToWait(visit)) await pass({ status: 'waiting', reason: null, progress: 'wait', due_at });
    return 'asked_to_wait';
  }
  await trx.deleteFrom('host_links').where('visit_id', '=', visit.id).execute();
  if (decision === 'decline') {
    await pass({ ...atReception(desk, 'declined'), decided_by: hostName });
    return 'declined';
  }
  if (visit.conversation_id && (await findLive(trx, visit.conversation_id))) {
    await admit(desk, trx, visit, { role: 'host', name: hostName });
    return 'admitted';
  }
  // The visitor has left the kiosk, and the turnstile would open for whoever is near it.
  await changeVisit(desk, trx, visit, { ...atReception(desk, 'host_agreed'), decided_by: hostName });
  return 'reception_will_admit';
}

export const decideAsHost = (desk: DeskParts, token: string, decision: HostDecision): Promise<HostRequest> =>
  desk.store.transaction(async (trx) => {
    const link = await findLink(trx, token, desk.now());
    const visit = await lockRecord(trx, 'visits', link.visit_id);
    if (!visit || !isOpenToHost(visit)) throw gone();
    return describe(desk, link, visit, await applyDecision(desk, trx, visit, link.host_name, decision));
  });
