import { Server } from 'socket.io';
import { LIMITS } from '../../contract/limits.js';
import { CONVERSATION_ADVANCED } from '../../engine/conversations/messenger.js';
import { repeat } from '../../engine/repeat.js';
import type { Services } from '../services.js';
import type { Teardown } from '../teardown.js';
import { Audience } from './audience.js';
import { Connection } from './connection.js';
import { pushDeskChanges } from './desk-feed.js';

const STRAGGLER_CHECK_MS = 3000;

export async function createSocketServer(services: Services, teardown: Teardown): Promise<Server> {
  const { settings, site, broadcast, store, metrics, log } = services;
  const io = new Server({
    serveClient: false,
    maxHttpBufferSize: LIMITS.largeBodyBytes,
    cors: settings.allowedOrigins.length > 0 ? { origin: settings.allowedOrigins } : undefined,
    allowRequest: ({ headers }, decide) => {
      const full = settings.rateLimit && io.engine.clientsCount >= LIMITS.sockets;
      const objection = full ? 'This server holds as many sockets as it may.' : site.objection(headers);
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
  return io;
}
