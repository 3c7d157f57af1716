import type { Socket } from 'socket.io';
import type { z } from 'zod';
import type { CallerKind, CallerOf } from '../access/callers.js';
import type { Endpoint } from '../endpoint.js';
import type { Services } from '../services.js';
import type { Follower } from './follower.js';

/** One socket, and the conversation that it has opened or resumed. */
export interface Peer {
  readonly socket: Socket;
  readonly follower: Follower | undefined;
  /** Leaves any earlier conversation, and from now on sends the socket this one's messages. */
  follow(place: { id: string; token: string; after: number }): Follower;
}

export interface SocketEvent<Kind extends CallerKind = CallerKind, Body = unknown> extends Endpoint<Kind> {
  name: string;
  body?: z.ZodType<Body>;
  /** It has nothing to do with the socket's conversation, and so need not wait for earlier events. */
  concurrent?: boolean;
  handle(call: { caller: CallerOf<Kind>; body: Body; peer: Peer; services: Services }): Promise<unknown>;
}

/** Declares an event that clients emit. The caller is checked anew at each one, so a revoked key stops at once. */
export const socketEvent = <Kind extends CallerKind, Body>(declared: SocketEvent<Kind, Body>): SocketEvent =>
  declared as unknown as SocketEvent;
