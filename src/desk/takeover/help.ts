import type { Notice } from '../../dialogue/errand.js';
import type { StaffMember } from '../../engine/desk-port.js';
import { lockLive } from '../../store/conversation-queries.js';
import { lockRecordsOf } from '../../store/desk-queries.js';
import type { RequestRow } from '../../store/desk-tables.js';
import type { Transaction } from '../../store/tables.js';
import { SECOND } from '../calendar.js';
import { addRequest, closeRequest } from '../office/requests.js';
import { type DeskParts, tell } from '../parts.js';
import { offerOfTicket } from '../queue/tickets.js';
import { presentStaff } from '../staff/sessions.js';

const lockOpenCall = async (trx: Transaction, conversationId: string): Promise<RequestRow | undefined> =>
  (await lockRecordsOf(trx, 'requests', conversationId)).find(({ kind, handled_at }) => kind === 'help' && !handled_at);

export async function callStaff(desk: DeskParts, trx: Transaction, conversationId: string): Promise<Notice> {
  const { wording, branch, now } = desk;
  const actions = [{ type: 'staff.call', slots: {} }];
  if (!(await presentStaff(trx, now()).executeTakeFirst())) {
    return wording.notice('staff.absent', {}, { actions, ...offerOfTicket(desk) });
  }
  if (!(await lockOpenCall(trx, conversationId))) {
    await addRequest(desk, trx, {
      kind: 'help',
      conversationId,
      dueAt: now() + branch.takeover.answerSeconds * SECOND,
    });
  }
  return wording.notice('staff.called', {}, { actions });
}

export async function closeCall(desk: DeskParts, trx: Transaction, conversationId: string): Promise<void> {
  const call = await lockOpenCall(trx, conversationId);
  if (call) await closeRequest(desk, trx, call);
}

/** The call stays on the console, since the customer may still be there. */
export async function timeOutCall(desk: DeskParts, trx: Transaction, call: RequestRow): Promise<void> {
  await trx.updateTable('requests').set({ due_at: null }).where('id', '=', call.id).execute();
  await tell(desk, trx, call, desk.wording.notice('staff.busy', {}, offerOfTicket(desk)));
}

export const takeOver = (desk: DeskParts, conversationId: string, clerk: StaffMember): Promise<void> =>
  desk.store.transaction(async (trx) => {
    await desk.messenger.takeOver(trx, conversationId, clerk);
    await closeCall(desk, trx, conversationId);
  });

/** Hands back the conversations of clerks who have signed out or gone away, so that nobody talks to an empty chair. */
export async function releaseAbandoned({ store, messenger, now }: DeskParts): Promise<void> {
  const abandoned = await store.db
    .selectFrom('conversations')
    .select(['id', 'clerk_id'])
    .where('ended_at', 'is', null)
    .where('clerk_id', 'is not', null)
    .where('clerk_id', 'not in', presentStaff(store.db, now()))
    .execute();
  for (const { id, clerk_id } of abandoned) {
    await store.transaction(async (trx) => {
      if ((await lockLive(trx, id))?.clerk_id === clerk_id) await messenger.handBack(trx, id);
    });
  }
}
