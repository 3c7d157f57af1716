import { findDue, lockRecord, lockRecordsOf, type RecordTable } from '../store/desk-queries.js';
import type { Tables, Transaction } from '../store/tables.js';
import { timeOutPayment } from './orders/card-payments.js';
import type { DeskParts } from './parts.js';
import { expireTicket } from './queue/counter.js';
import { timeOutCall } from './takeover/help.js';
import { timeOutVisit } from './visits/host-requests.js';

async function sweep<Table extends RecordTable>(
  desk: DeskParts,
  table: Table,
  timeOut: (desk: DeskParts, trx: Transaction, row: Tables[Table]) => Promise<void>,
): Promise<void> {
  for (const id of await findDue(desk.store.db, table, desk.now())) {
    await desk.store.transaction(async (trx) => {
      const row = await lockRecord(trx, table, id);
      // An answer, or another server, may have got there first.
      if (row?.due_at && row.due_at <= desk.now()) await timeOut(desk, trx, row);
    });
  }
}

/** A time-out is a column of its record, so it survives a restart and any server can act on it. */
export async function runTimeOuts(desk: DeskParts): Promise<void> {
  await sweep(desk, 'orders', timeOutPayment);
  await sweep(desk, 'visits', timeOutVisit);
  await sweep(desk, 'requests', timeOutCall);
  await sweep(desk, 'tickets', expireTicket);
}

/** Whether the customer has been told to wait at the terminal for a reader, a provider, a host or a clerk. */
export async function keepsWaiting(trx: Transaction, conversationId: string): Promise<boolean> {
  const orders = await lockRecordsOf(trx, 'orders', conversationId);
  if (orders.some(({ due_at, status, attention }) => due_at || (status === 'paid' && !attention))) return true;
  if ((await lockRecordsOf(trx, 'visits', conversationId)).some(({ status }) => status === 'waiting')) return true;
  return (await lockRecordsOf(trx, 'requests', conversationId)).some(({ due_at }) => due_at !== null);
}
