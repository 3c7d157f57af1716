import type { Failure } from '../../contract/staff/office.js';
import { newId } from '../../store/secrets.js';
import { afterCommit } from '../../store/store.js';
import type { Transaction } from '../../store/tables.js';
import { SECOND } from '../calendar.js';
import type { Delivery, DeliveryKind, Outcome, Payloads } from '../connectors/connector.js';
import { type DeskParts, LIST_LENGTH } from '../parts.js';

/** The broadcast topic that wakes this server's dispatcher. */
export const OUTBOX_FILLED = 'outbox';

/** What the desk does around the deliveries of one kind. */
export interface Handling<Kind extends DeliveryKind> {
  /** Completes the data of an attempt, or drops a delivery that is no longer wanted. */
  prepare?(desk: DeskParts, delivery: Delivery<Kind>): Promise<Payloads[Kind] | undefined>;
  /** Runs exactly once, in the transaction that records how the delivery ended. */
  settle?(desk: DeskParts, trx: Transaction, data: Payloads[Kind], outcome: Outcome): Promise<void>;
}

export type Handlings = { [Kind in DeliveryKind]?: Handling<Kind> };

/** Commits a delivery together with its cause. False when no connector takes that kind, and staff must do the work. */
export async function enqueue<Kind extends DeliveryKind>(
  { connectors, broadcast, now }: DeskParts,
  trx: Transaction,
  { kind, subjectId, data, expiresAt }: { kind: Kind; subjectId: string; data: Payloads[Kind]; expiresAt?: number },
): Promise<boolean> {
  if (!connectors[kind]) return false;
  const times = { created_at: now(), due_at: now(), expires_at: expiresAt ?? null };
  const entry = { id: newId(), kind, subject_id: subjectId, data: JSON.stringify(data), attempts: 0, ...times };
  await trx.insertInto('outbox').values(entry).execute();
  afterCommit(trx, () => broadcast.publishHere(OUTBOX_FILLED, kind));
  return true;
}

export async function outboxAgeSeconds({ store, now }: DeskParts): Promise<number> {
  const query = store.db.selectFrom('outbox').select('created_at').where('due_at', 'is not', null);
  const oldest = await query.orderBy('created_at').limit(1).executeTakeFirst();
  return oldest ? (now() - oldest.created_at) / SECOND : 0;
}

export const listFailures = ({ store }: DeskParts): Promise<Failure[]> =>
  store.db
    .selectFrom('outbox')
    .leftJoin('orders', 'orders.id', 'outbox.subject_id')
    .leftJoin('visits', 'visits.id', 'outbox.subject_id')
    .leftJoin('passes', 'passes.id', 'outbox.subject_id')
    .select(['outbox.id', 'kind', 'subject_id as subjectId', 'error', 'attempts', 'outbox.created_at as createdAt'])
    .select(({ fn }) => fn.coalesce('orders.phone_number', 'visits.guest_name', 'passes.guest_name').as('about'))
    .where('outbox.due_at', 'is', null)
    .orderBy('outbox.created_at', 'desc')
    .limit(LIST_LENGTH)
    .$narrowType<{ error: string }>()
    .execute();

export async function dismissFailure({ store, changes }: DeskParts, id: string): Promise<void> {
  await store.db.deleteFrom('outbox').where('id', '=', id).where('due_at', 'is', null).execute();
  changes.noteNow('failures');
}
