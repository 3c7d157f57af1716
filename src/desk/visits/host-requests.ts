import { lockRecord } from '../../store/desk-queries.js';
import type { VisitRow } from '../../store/desk-tables.js';
import { hashSecret, newSecret } from '../../store/secrets.js';
import type { Transaction } from '../../store/tables.js';
import { MINUTE, SECOND } from '../calendar.js';
import type { Payloads } from '../connectors/connector.js';
import type { Host } from '../directory/host.js';
import { enqueue, type Handling } from '../outbox/outbox.js';
import { type DeskParts, tell } from '../parts.js';
import { askedName, atReception, changeVisit, visitNotice } from './visits.js';

/** `host` comes from the directory, and so no request ever goes to an address that a visitor typed. */
export async function askHost(desk: DeskParts, trx: Transaction, visit: VisitRow, host: Host): Promise<VisitRow> {
  const { answerSeconds, linkMinutes } = desk.branch.visitors;
  const round = visit.round + 1;
  const due_at = desk.now() + answerSeconds * SECOND;
  const data = {
    visitId: visit.id,
    guestName: visit.guest_name,
    hostName: host.name,
    hostEmail: host.email,
    round,
    expiresAt: desk.now() + linkMinutes * MINUTE,
  };
  const sent = await enqueue(desk, trx, { kind: 'host.request', subjectId: visit.id, data, expiresAt: due_at });
  const asking = { status: 'waiting', reason: null, progress: 'sending', round, due_at } as const;
  return changeVisit(desk, trx, visit, sent ? asking : atReception(desk, 'no_connector'));
}

/** Asks the alternative host, as the second or a later round whether or not the first host could be asked. */
export async function askAlternative(
  desk: DeskParts,
  trx: Transaction,
  visit: VisitRow,
  host: Host,
): Promise<VisitRow> {
  const named = { alternative_name: host.name, alternative_email: null, round: Math.max(visit.round, 1) };
  return askHost(desk, trx, await changeVisit(desk, trx, visit, named), host);
}

/** The host has not decided in time, or cannot be reached: next the alternative host, and then reception. */
async function giveUpOnHost(desk: DeskParts, trx: Transaction, visit: VisitRow): Promise<void> {
  const { alternative_name: name, alternative_email: email, guest_name } = visit;
  if (name && email) {
    await askAlternative(desk, trx, visit, { name, email });
    const values = { guest_name, host_name: askedName(visit), alternative_host_name: name };
    return tell(desk, trx, visit, desk.wording.notice('visit.tryingAlternative', values));
  }
  const reason = visit.progress === 'sending' ? 'undelivered' : 'no_answer';
  const notice = visitNotice(desk, await changeVisit(desk, trx, visit, atReception(desk, reason)));
  await tell(desk, trx, visit, visit.round === 1 ? { ...notice, followUp: 'askAlternativeHost' } : notice);
}

export async function timeOutVisit(desk: DeskParts, trx: Transaction, visit: VisitRow): Promise<void> {
  if (visit.status === 'waiting') await giveUpOnHost(desk, trx, visit);
  else await changeVisit(desk, trx, visit, { status: 'expired', due_at: null });
}

async function lockIfSending(trx: Transaction, data: Payloads['host.request']): Promise<VisitRow | undefined> {
  const visit = await lockRecord(trx, 'visits', data.visitId);
  return visit?.status === 'waiting' && visit.round === data.round && visit.progress === 'sending' ? visit : undefined;
}

export const hostRequestHandling: Handling<'host.request'> = {
  prepare: (desk, { data }) =>
    desk.store.transaction(async (trx) => {
      if (!(await lockIfSending(trx, data))) return undefined;
      const token = newSecret();
      const link = { visit_id: data.visitId, host_name: data.hostName, expires_at: data.expiresAt };
      await trx
        .insertInto('host_links')
        .values({ ...link, token_hash: hashSecret(token) })
        .execute();
      return { ...data, link: `${desk.url}/host#${token}` };
    }),

  async settle(desk, trx, data, { result }): Promise<void> {
    const visit = await lockIfSending(trx, data);
    if (!visit) return;
    if (result !== 'delivered') return giveUpOnHost(desk, trx, visit);
    const asked = { progress: 'asked', due_at: desk.now() + desk.branch.visitors.answerSeconds * SECOND } as const;
    await tell(desk, trx, visit, visitNotice(desk, await changeVisit(desk, trx, visit, asked)));
  },
};
