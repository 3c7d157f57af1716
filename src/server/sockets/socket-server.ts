import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { LIMITS } from '../../contract/limits.js';
import { CONVERSATION_ADVANCED } from '../../engine/conversations/messenger.js';
import { repeat } from '../../engine/repeat.js';
import type { Services } from '../services.js';
import type { Teardown } from '../teardown.js';
import { Audience } from './audience.js';
import { Connection } from './connection.js';
import { pushDeskChanges } from './desk-feed.js';
import { Strangers } from './strangers.js';

const STRAGGLER_CHECK_MS = 3000;

export interface SocketServer {
  attach(http: HttpServer): void;
  close(): Promise<void>;
}

export async function createSocketServer(services: Services, teardown: Teardown): Promise<SocketServer> {
  const { settings, site, broadcast, store, metrics, log } = services;
  const strangers = new Strangers(services);
  const lackOfRoom = (request: IncomingMessage): string | undefined => {
    if (!settings.rateLimit) return undefined;
    if (io.engine.clientsCount >= LIMITS.sockets) return 'This server holds as many sockets as it may.';
    return strangers.areTooMany(request) ? 'This address holds as many sockets as it may without a key.' : undefined;
  };
  const io: Server = new Server({
    serveClient: false,
    maxHttpBufferSize: LIMITS.largeBodyBytes,
    cors: settings.allowedOrigins.length > 0 ? { origin: settings.allowedOrigins } : undefined,
    allowRequest: (request, decide) => {
      const objection = lackOfRoom(request) ?? site.objection(request.headers);
      decide(objection, objection === undefined);
    },
  });
  if (settings.databaseUrl) {
    const { joinCluster } = await import('./cluster.js');
    teardown.add(await joinCluster(io, settings.databaseUrl, services));
  }

  const audience = new Audience();
  const undelivered = (err: unknown): void => log.warn({ err }, 'messages could not be delivered yet');
  broadcast.subscribe(CONVERSATION_ADVANCED, (id) => audience.wake(id).catch(undelivered));
  teardown.add(repeat(STRAGGLER_CHECK_MS, () => audience.wakeStragglers(store.db), undelivered));
  pushDeskChanges(io, broadcast);
  io.on('connection', (socket) => new Connection(socket, services, audience).listen());
  metrics.gauge('sportello_sockets', 'Open sockets', () => io.engine.clientsCount);
  return { attach: (http) => strangers.watch(io.attach(http)), close: () => io.close() };
}
