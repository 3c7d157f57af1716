import { join } from 'node:path';
import { z } from 'zod';
import { readYaml } from '../../config/read-yaml.js';

export const PLACEHOLDER = /\{(\w+)\}/g;

const TICKET = ['ticket_number', 'service_label', 'counter', 'ahead'];
const ORDER = ['amount', 'phone', 'provider'];
const COUNTER_ORDER = [...TICKET, 'amount_due'];
const VISIT = ['guest_name', 'host_name'];

/** Every text of notices.yaml, with the placeholders that it may use. */
const PLACEHOLDERS = {
  'ticket.issued': TICKET,
  'ticket.moved': TICKET,
  'ticket.held': TICKET,
  'ticket.called': TICKET,
  'ticket.transferred': TICKET,
  'ticket.missed': TICKET,
  'ticket.withdrawn': ['number'],
  'ticket.withdrawnWithOrders': ['number'],
  'ticket.none': [],
  'ticket.closed': ['reopening'],
  'ahead.none': [],
  'ahead.one': [],
  'ahead.several': ['count'],
  'ahead.many': ['count'],
  reopening: ['time'],
  'order.counter': COUNTER_ORDER,
  'order.counterTotal': COUNTER_ORDER,
  'order.payment': ORDER,
  'order.busy': [],
  'order.readerBusy': [],
  'order.paid': ORDER,
  'order.byHand': ORDER,
  'order.credited': ORDER,
  'order.unconfirmed': ORDER,
  'order.declined': ORDER,
  'order.paymentUnknown': ORDER,
  'order.refunding': ORDER,
  'order.refundAtCounter': ORDER,
  'order.refunded': ORDER,
  'order.extraCharge': ORDER,
  'order.cancelled': ORDER,
  'order.tooLate': ORDER,
  'order.none': [],
  'visit.waiting': VISIT,
  'visit.asked': VISIT,
  'visit.wait': VISIT,
  'visit.tryingAlternative': [...VISIT, 'alternative_host_name'],
  'visit.reception': VISIT,
  'visit.unknownHost': VISIT,
  'visit.otherDay': [...VISIT, 'time'],
  'visit.roomNoted': ['room'],
  'visit.timeNoted': ['time'],
  'visit.undelivered': VISIT,
  'visit.noAnswer': VISIT,
  'visit.declined': VISIT,
  'visit.admitted': [...VISIT, 'confirmation_to_open_turnstile', 'additional_safety_information'],
  'visit.inside': VISIT,
  'visit.turnstileFailed': [],
  'visit.turnedAway': VISIT,
  'visit.withdrawn': VISIT,
  'visit.none': [],
  'visit.leaving': [],
  'visit.checkedOut': [],
  'visit.passUnknown': [],
  'visit.passEarly': ['time'],
  'visit.passInvalid': [],
  'turnstile.opening': [],
  'turnstile.byHand': [],
  safety: [],
  'staff.called': [],
  'staff.absent': [],
  'staff.busy': [],
  'request.recorded': [],
  simulated: ['text'],
  'mail.hostRequest.subject': VISIT,
  'mail.hostRequest.body': [...VISIT, 'link', 'time'],
  'mail.hostArrival.subject': VISIT,
  'mail.hostArrival.body': VISIT,
  'mail.pass.subject': VISIT,
  'mail.pass.body': [...VISIT, 'code', 'time'],
} satisfies Record<string, string[]>;

export type TextKey = keyof typeof PLACEHOLDERS;
export type NoticeTexts = Record<TextKey, string>;

const textWith = (allowed: readonly string[]): z.ZodString =>
  z
    .string()
    .min(1)
    .refine(
      (text) => [...text.matchAll(PLACEHOLDER)].every(([, name = '']) => allowed.includes(name)),
      `expected no placeholder${allowed.length > 0 ? ` but {${allowed.join('}, {')}}` : ''}`,
    );

const NoticesFile = z.strictObject(
  Object.fromEntries(Object.entries(PLACEHOLDERS).map(([key, allowed]) => [key, textWith(allowed)])),
);

export const loadNoticeTexts = (configFolder: string): NoticeTexts =>
  readYaml(join(configFolder, 'notices.yaml'), NoticesFile) as NoticeTexts;
