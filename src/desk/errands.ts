import type { Errand, Notice } from '../dialogue/errand.js';
import type { Customer } from '../engine/desk-port.js';
import type { Transaction } from '../store/tables.js';
import { addRequest } from './office/requests.js';
import { placeOrder, reportOrder, withdrawOrder } from './orders/order-errands.js';
import type { DeskParts } from './parts.js';
import { issueTicket, reportTicket, withdrawTicket } from './queue/ticket-errands.js';
import { callStaff } from './takeover/help.js';
import { amendVisit, reportVisit, tryAlternativeHost, verifyVisitor, withdrawVisit } from './visits/visit-errands.js';

const BY_SUBJECT = {
  withdraw: { ticket: withdrawTicket, order: withdrawOrder, visit: withdrawVisit },
  report: { ticket: reportTicket, order: reportOrder, visit: reportVisit },
};

/** Runs in the turn's transaction, and so waits on no connector: what must leave the server goes to the outbox. */
export async function runErrand(
  desk: DeskParts,
  trx: Transaction,
  errand: Errand,
  customer: Customer,
): Promise<Notice> {
  const { conversationId } = customer;
  switch (errand.type) {
    case 'issueTicket':
      return issueTicket(desk, trx, errand, customer);
    case 'placeOrder':
      return placeOrder(desk, trx, errand, customer);
    case 'verifyVisitor':
      return verifyVisitor(desk, trx, errand.slots, customer);
    case 'amendVisit':
      return amendVisit(desk, trx, errand.slots, customer);
    case 'tryAlternativeHost':
      return tryAlternativeHost(desk, trx, errand.name, conversationId);
    case 'withdraw':
    case 'report':
      return BY_SUBJECT[errand.type][errand.subject](desk, trx, conversationId);
    case 'callStaff':
      return callStaff(desk, trx, conversationId);
    case 'checkOut':
      // A typed name proves nothing. Reception confirms it, and the answer is the same whoever is inside.
      await addRequest(desk, trx, { kind: 'check_out', conversationId, details: { guest_name: errand.guestName } });
      return desk.wording.notice('visit.leaving');
    case 'recordRequest':
      await addRequest(desk, trx, { kind: 'task', conversationId, task: errand.task, details: errand.slots });
      return desk.wording.notice('request.recorded');
  }
}
