import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { InputError } from '../config/input-error.js';
import { createApp } from './http/app.js';
import { send, sendProblem } from './http/send.js';
import { openServices, type Replacements } from './open-services.js';
import { ROUTES } from './routes/index.js';
import type { Services } from './services.js';
import type { Settings } from './settings.js';
import { createSocketServer } from './sockets/socket-server.js';
import { Teardown } from './teardown.js';

/** Longer than a proxy's usual 60 s, so that it never reuses a connection which we are closing. */
const KEEP_ALIVE_MS = 65_000;
const REQUEST_TIMEOUT_MS = 70_000;
const ANY_ADDRESS = ['0.0.0.0', '::'];

export interface RunningServer {
  /** The address that it listens on, as this machine reaches it. */
  url: string;
  services: Services;
  /** Refuses new calls, finishes those in hand, and stops. */
  close(): Promise<void>;
}

function answerWhileStarting({ url }: IncomingMessage, response: ServerResponse): void {
  if (url === '/healthz') send(response, 200, 'application/json', '{"status":"ok"}');
  else
    sendProblem(response, {
      title: 'Service Unavailable',
      status: 503,
      detail: 'This server is starting.',
      retryAfter: 1,
    });
}

async function listen(http: Server, { host, port }: Settings): Promise<string> {
  await once(http.listen(port, host), 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    const advice = code === 'EADDRINUSE' ? 'another program is using that port' : message;
    throw new InputError(`Cannot listen on ${host}:${port}: ${advice}. Choose another with --host and --port.`);
  });
  const name = ANY_ADDRESS.includes(host) ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(http.address() as AddressInfo).port}`;
}

/** Takes the port at once, and resolves when the server is ready. Until then `/readyz` answers 503. */
export async function startServer(settings: Settings, replacements: Replacements = {}): Promise<RunningServer> {
  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_TIMEOUT_MS },
    answerWhileStarting,
  );
  const url = await listen(http, settings);
  const teardown = new Teardown();
  teardown.add(() => http.close().closeAllConnections());
  try {
    const services = await openServices(settings, settings.publicUrl ?? url, teardown, replacements);
    const sockets = await createSocketServer(services, teardown);
    http.off('request', answerWhileStarting).on('request', createApp(ROUTES, services));
    sockets.attach(http);
    teardown.add(() => Promise.all([sockets.close(), http.closeAllConnections()]));
    teardown.add(() => services.workload.drain());
    return { url, services, close: () => teardown.run() };
  } catch (error) {
    await teardown.run();
    throw error;
  }
}
