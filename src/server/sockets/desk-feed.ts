import type { Server } from 'socket.io';
import { DESK_CHANGED } from '../../desk/changes.js';
import type { Broadcast } from '../../engine/broadcast.js';
import { type SocketEvent, socketEvent } from './socket-event.js';

const CONSOLES = 'consoles';
const BOARDS = 'boards';

export const watchEvents: SocketEvent[] = [
  socketEvent({ name: 'desk:watch', callers: ['clerk'], handle: async ({ peer }) => peer.socket.join(CONSOLES) }),
  socketEvent({ name: 'board:watch', callers: ['anyone'], handle: async ({ peer }) => peer.socket.join(BOARDS) }),
];

/** A push names a topic and holds no data, so a console that has since signed out learns nothing from it. */
export function pushDeskChanges(io: Server, broadcast: Broadcast): void {
  broadcast.subscribe(DESK_CHANGED, (topic) => {
    io.local.to(topic === 'queue' ? [CONSOLES, BOARDS] : CONSOLES).emit('changed', topic);
  });
}
