import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import type { Settings } from '../settings.js';

/** The caller's address behind the trusted proxies: for a socket's handshake what `request.ip` is for a route. */
export const addressOf = (request: IncomingMessage, { proxies }: Settings): string =>
  proxyAddress(request, (_address, hop) => hop < proxies) ?? '';
