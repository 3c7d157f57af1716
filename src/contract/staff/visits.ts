import { z } from 'zod';
import { Name, Period, STAFF, Time } from './fields.js';

/** `waiting` is for a host, and `reception` for a clerk. */
export const VisitStatus = z.enum(['waiting', 'reception', 'inside', 'left', 'turned_away', 'withdrawn', 'expired']);
export type VisitStatus = z.infer<typeof VisitStatus>;

/** Why a visit came to reception. `host_agreed` means that the visitor had left the kiosk by then. */
export const ReceptionReason = z.enum([
  'no_connector',
  'unknown_host',
  'ambiguous_host',
  'other_day',
  'too_many_requests',
  'undelivered',
  'no_answer',
  'declined',
  'host_agreed',
  'pass_early',
  'pass_expired',
  'pass_used',
  'pass_revoked',
]);
export type ReceptionReason = z.infer<typeof ReceptionReason>;

export const Visit = z.object({
  id: z.string(),
  conversationId: z.string().nullable(),
  guestName: z.string(),
  hostName: z.string(),
  alternativeHostName: z.string().nullable(),
  meetingAt: Time.nullable(),
  room: z.string().nullable(),
  status: VisitStatus,
  reason: ReceptionReason.nullable(),
  decidedBy: z.string().nullable().describe('The name of a host or a clerk, or "pass"'),
  arrivedAt: Time,
  enteredAt: Time.nullable(),
  leftAt: Time.nullable(),
});
export type Visit = z.infer<typeof Visit>;

export const VisitAction = z.enum(['admit', 'turn_away', 'check_out']);
export type VisitAction = z.infer<typeof VisitAction>;

export const WalkIn = z.object({ guestName: Name, hostName: Name, room: Name.optional() });
export type WalkIn = z.infer<typeof WalkIn>;

export const NewPass = WalkIn.extend({
  meetingAt: z.iso.datetime({ local: true }).describe("Such as 2027-03-01T15:00, in the branch's time zone"),
  guestEmail: z.email().max(200).optional().describe('Gets the pass, where mail is set up'),
});
export type NewPass = z.infer<typeof NewPass>;

export const Pass = z.object({
  id: z.string(),
  guestName: z.string(),
  hostName: z.string(),
  room: z.string().nullable(),
  meetingAt: Time,
  validFrom: Time,
  validUntil: Time,
});
export type Pass = z.infer<typeof Pass>;

export const IssuedPass = Pass.extend({
  code: z.string().describe('Shown this once'),
  qr: z.string().describe('The code as a PNG image, in a data URL'),
  mailing: z.boolean().describe('A mail to the guest is on its way'),
});
export type IssuedPass = z.infer<typeof IssuedPass>;

export const Lobby = z.object({ pending: z.array(Visit), inside: z.array(Visit), expected: z.array(Pass) });
export type Lobby = z.infer<typeof Lobby>;

export const VISIT_API = {
  lobby: {
    method: 'get',
    path: '/v1/staff/visitors',
    summary: 'Who is waiting, who is in the building, and who holds an unused pass',
    callers: STAFF,
    answer: Lobby,
  },
  visitLog: {
    method: 'get',
    path: '/v1/staff/visits',
    summary: "The visitor log: a period's latest 500",
    callers: STAFF,
    query: Period,
    answer: z.array(Visit),
  },
  admitWalkIn: {
    method: 'post',
    path: '/v1/staff/visits',
    summary: 'Log and admit a visitor who came straight to reception',
    callers: STAFF,
    body: WalkIn,
    status: 201,
    answer: Visit,
  },
  actOnVisit: {
    method: 'post',
    path: '/v1/staff/visits/:id/actions',
    summary: 'Admit, turn away or check out a visitor',
    callers: STAFF,
    body: z.object({ action: VisitAction }),
    answer: Visit,
  },
  findHosts: {
    method: 'post',
    path: '/v1/staff/host-searches',
    summary: 'The names in the directory that some words may mean',
    callers: STAFF,
    body: z.object({ name: Name }),
    answer: z.array(z.string()),
  },
  issuePass: {
    method: 'post',
    path: '/v1/staff/passes',
    summary: 'Issue a single-use pass to an expected guest. The host must be in the directory',
    callers: STAFF,
    body: NewPass,
    status: 201,
    answer: IssuedPass,
  },
  revokePass: { method: 'delete', path: '/v1/staff/passes/:id', summary: 'Revoke an unused pass', callers: STAFF },
} as const;
