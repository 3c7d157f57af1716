import { Opened, OpenRequest, StoredTurn, Transcript, TurnRequest } from '../../contract/conversation.js';
import { LIMITS } from '../../contract/limits.js';
import { type Route, route } from '../http/route.js';

export const conversationRoutes: Route[] = [
  route({
    method: 'post',
    path: '/v1/conversations/:id/turns',
    summary: 'Take a turn. It is stored before it is answered',
    callers: ['customer'],
    usesModels: true,
    body: TurnRequest,
    answer: StoredTurn,
    handle: ({ caller, body, services }) => services.conversations.takeTurn(caller.id, body),
  }),
  route({
    method: 'post',
    path: '/v1/conversations',
    summary: 'Open a conversation',
    callers: ['terminal', 'local'],
    perMinute: LIMITS.opensPerMinute,
    body: OpenRequest,
    status: 201,
    answer: Opened,
    handle: ({ caller, body, services }) =>
      services.conversations.open(body, caller.kind === 'terminal' ? caller : undefined),
  }),
  route({
    method: 'get',
    path: '/v1/conversations/:id',
    summary: 'Read a live conversation',
    callers: ['customer'],
    answer: Transcript,
    handle: ({ caller, services }) => services.conversations.transcript(caller.id),
  }),
  route({
    method: 'post',
    path: '/v1/conversations/:id/keep-alive',
    summary: 'Restart the idle time',
    callers: ['customer'],
    handle: ({ caller, services }) => services.conversations.keepAlive(caller.id),
  }),
  route({
    method: 'delete',
    path: '/v1/conversations/:id',
    summary: 'End a conversation',
    callers: ['customer'],
    handle: ({ caller, services }) => services.conversations.close(caller.id),
  }),
];
