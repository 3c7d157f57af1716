import type { StaffRequest } from '../../contract/staff/office.js';
import type { Value } from '../../dialogue/labels.js';
import { Refusal } from '../../engine/refusal.js';
import { lockRecord } from '../../store/desk-queries.js';
import type { RequestRow } from '../../store/desk-tables.js';
import { newId } from '../../store/secrets.js';
import type { Transaction } from '../../store/tables.js';
import { keyOf } from '../../understanding/slots/spelling.js';
import { type DeskParts, LIST_LENGTH } from '../parts.js';
import { readInside } from '../visits/visit-view.js';

interface NewRequest {
  kind: RequestRow['kind'];
  conversationId: string | null;
  task?: string;
  details?: Record<string, Value>;
  dueAt?: number;
}

const guestKeyOf = ({ details }: RequestRow): string => keyOf(String(JSON.parse(details).guest_name));

export async function addRequest(desk: DeskParts, trx: Transaction, request: NewRequest): Promise<void> {
  const { kind, conversationId: conversation_id, task, details = {}, dueAt: due_at } = request;
  const row = { id: newId(), created_at: desk.now(), kind, conversation_id, task, due_at };
  await trx
    .insertInto('requests')
    .values({ ...row, details: JSON.stringify(details) })
    .execute();
  desk.changes.note(trx, kind === 'help' ? 'conversations' : 'requests');
}

export async function closeRequest(desk: DeskParts, trx: Transaction, { id, kind }: RequestRow): Promise<void> {
  await trx.updateTable('requests').set({ handled_at: desk.now(), due_at: null }).where('id', '=', id).execute();
  desk.changes.note(trx, kind === 'help' ? 'conversations' : 'requests');
}

/** Once a visitor has checked out, nobody needs to let them through or to confirm that they left. */
export async function closeRequestsAbout(desk: DeskParts, trx: Transaction, guestName: string): Promise<void> {
  const open = trx
    .selectFrom('requests')
    .selectAll()
    .where('handled_at', 'is', null)
    .where('kind', 'in', ['check_out', 'open_door'])
    .orderBy('created_at');
  const named = (await open.execute()).filter((request) => guestKeyOf(request) === keyOf(guestName));
  const inside = await trx.selectFrom('visits').select('guest_name').where('status', '=', 'inside').execute();
  // With a namesake still inside, only one of the requests can be this visitor's.
  const hasNamesake = inside.some(({ guest_name }) => keyOf(guest_name) === keyOf(guestName));
  const theirs = hasNamesake ? named.filter(({ kind }) => kind === 'check_out').slice(0, 1) : named;
  for (const request of theirs) await closeRequest(desk, trx, request);
}

export const finishRequest = (desk: DeskParts, id: string): Promise<void> =>
  desk.store.transaction(async (trx) => {
    const request = await lockRecord(trx, 'requests', id);
    if (!request) throw new Refusal(404, 'There is no such request.');
    if (request.handled_at === null) await closeRequest(desk, trx, request);
  });

export async function listRequests(desk: DeskParts): Promise<StaffRequest[]> {
  const requests = await desk.store.db
    .selectFrom('requests')
    .selectAll()
    .where('handled_at', 'is', null)
    .where('kind', '!=', 'help')
    .orderBy('created_at')
    .limit(LIST_LENGTH)
    .$narrowType<{ kind: StaffRequest['kind'] }>()
    .execute();
  const inside = (await readInside(desk)).map(({ id, guest_name }) => ({ id, key: keyOf(guest_name) }));
  return requests.map((request) => {
    const guest = request.kind === 'check_out' ? guestKeyOf(request) : undefined;
    const [visit, namesake] = inside.filter(({ key }) => key === guest);
    return {
      id: request.id,
      kind: request.kind,
      task: request.task,
      details: JSON.parse(request.details),
      conversationId: request.conversation_id,
      visitId: visit && !namesake ? visit.id : null,
      createdAt: request.created_at,
    };
  });
}
