import { z } from 'zod';
import { ANYONE, Time } from './staff/fields.js';

/** A host's link is /host#TOKEN. The token travels in bodies, so that no proxy logs it. */
const Link = z.object({ token: z.string().max(100) });

export const HostDecision = z.enum(['admit', 'wait', 'decline']);
export type HostDecision = z.infer<typeof HostDecision>;

export const HostRequest = z.object({
  guestName: z.string(),
  hostName: z.string(),
  meetingAt: Time.nullable(),
  room: z.string().nullable(),
  arrivedAt: Time,
  expiresAt: Time,
  videoCallUrl: z.string().nullable(),
  state: z
    .enum(['open', 'asked_to_wait', 'admitted', 'reception_will_admit', 'declined'])
    .describe('After asked_to_wait the link can still admit or decline, once'),
});
export type HostRequest = z.infer<typeof HostRequest>;

export const HOST_API = {
  readHostRequest: {
    method: 'post',
    path: '/v1/host/request',
    summary: "Read what a host's link is about. It decides nothing. A used, expired or unknown link gets 410",
    callers: ANYONE,
    body: Link,
    answer: HostRequest,
  },
  decideAsHost: {
    method: 'post',
    path: '/v1/host/decision',
    summary: 'Let a visitor in, ask them to wait, or decline',
    callers: ANYONE,
    body: Link.extend({ decision: HostDecision }),
    answer: HostRequest,
  },
} as const;
