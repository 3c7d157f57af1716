import { OpenRequest, type Resumed, ResumeRequest, TurnRequest } from '../../contract/conversation.js';
import { LIMITS } from '../../contract/limits.js';
import { Prediction } from '../../contract/prediction.js';
import { conversationGone } from '../../engine/conversations/messenger.js';
import { watchEvents } from './desk-feed.js';
import { type SocketEvent, socketEvent } from './socket-event.js';

/** Every event that a client may emit. */
export const SOCKET_EVENTS: readonly SocketEvent[] = [
  ...watchEvents,
  socketEvent({
    name: 'conversation:open',
    callers: ['terminal', 'local'],
    perMinute: LIMITS.opensPerMinute,
    body: OpenRequest,
    handle: async ({ caller, body, peer, services }) => {
      const opened = await services.conversations.open(body, caller.kind === 'terminal' ? caller : undefined);
      peer.follow({ ...opened, after: 0 });
      return opened;
    },
  }),
  socketEvent({
    name: 'conversation:resume',
    // The token in the body is the proof. A key only gives the caller an allowance of its own.
    callers: ['terminal', 'local', 'anyone'],
    body: ResumeRequest,
    handle: async ({ body, peer, services }): Promise<Resumed> => {
      if (!(await services.conversations.admits(body.id, body.token))) throw conversationGone();
      const follower = peer.follow(body);
      await follower.catchUp();
      return { id: body.id, position: follower.position };
    },
  }),
  socketEvent({
    name: 'turn',
    callers: ['customer'],
    usesModels: true,
    body: TurnRequest,
    handle: async ({ caller, body, peer, services }) => {
      const turn = await services.conversations.takeTurn(caller.id, body);
      await peer.follower?.pass(turn);
      return turn;
    },
  }),
  socketEvent({
    name: 'conversation:keep-alive',
    callers: ['customer'],
    handle: ({ caller, services }) => services.conversations.keepAlive(caller.id),
  }),
  socketEvent({
    name: 'conversation:close',
    callers: ['customer'],
    handle: async ({ caller, peer, services }) => {
      await services.conversations.close(caller.id);
      await peer.follower?.catchUp();
    },
  }),
  socketEvent({
    name: 'predict',
    callers: ['terminal', 'local', 'clerk'],
    usesModels: true,
    concurrent: true,
    body: Prediction,
    handle: ({ body, services }) => services.predict(body),
  }),
];
