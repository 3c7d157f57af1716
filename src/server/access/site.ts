import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP } from 'node:net';
import type { Settings } from '../settings.js';

const PROXY_HEADERS = [
  'forwarded',
  'via',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-forwarded-port',
  'x-forwarded-server',
  'x-real-ip',
  'x-client-ip',
  'true-client-ip',
  'cf-connecting-ip',
];

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

const unbracketed = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

export function isLoopback(host: string): boolean {
  if (host === '127.0.0.1' || host === 'localhost') return true;
  const address = unbracketed(host);
  return isIP(address) !== 0 && LOOPBACK.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4');
}

const hostnameOf = ({ host = '' }: IncomingHttpHeaders): string => host.replace(/:\d+$/, '').toLowerCase();

/** Judges where a request comes from, by the headers that a web page cannot set. */
export class Site {
  /** Whether callers on this machine need no key. A proxy in front would make everyone look like one of them. */
  readonly keyless: boolean;
  readonly #loopback: boolean;
  readonly #publicUrl: URL | undefined;
  readonly #allowedOrigins: readonly string[];

  constructor({ host, publicUrl, proxies, allowedOrigins }: Settings) {
    this.#loopback = isLoopback(host);
    this.#publicUrl = publicUrl === undefined ? undefined : new URL(publicUrl);
    this.#allowedOrigins = allowedOrigins;
    this.keyless = this.#loopback && proxies === 0 && (!this.#publicUrl || isLoopback(this.#publicUrl.hostname));
  }

  /** Why the request is turned away whoever sends it, if it is. */
  objection(headers: IncomingHttpHeaders): string | undefined {
    if (!this.#knowsHost(hostnameOf(headers))) {
      return 'This server does not answer to that Host. Name its address with --public-url.';
    }
    const { origin } = headers;
    if (origin !== undefined && !this.#isOwnOrigin(origin, headers) && !this.#allowedOrigins.includes(origin)) {
      return 'Pages of that Origin may not call this server. List it in --allowed-origins.';
    }
    return undefined;
  }

  /** True for our own pages and for programs, false for whatever a page elsewhere makes a browser send. */
  isFirstParty(headers: IncomingHttpHeaders): boolean {
    const { origin, 'sec-fetch-site': fetchSite = 'none' } = headers;
    if (fetchSite !== 'none' && fetchSite !== 'same-origin') return false;
    return origin === undefined || this.#isOwnOrigin(origin, headers);
  }

  isLocal(headers: IncomingHttpHeaders): boolean {
    return this.keyless && this.isFirstParty(headers) && PROXY_HEADERS.every((name) => headers[name] === undefined);
  }

  #isOwnOrigin(origin: string, { host }: IncomingHttpHeaders): boolean {
    return origin === this.#publicUrl?.origin || origin === `http://${host}` || origin === `https://${host}`;
  }

  /** A name that someone else controls can be pointed at this machine, so a loopback server knows none but its own. */
  #knowsHost(hostname: string): boolean {
    if (isLoopback(hostname) || hostname === this.#publicUrl?.hostname) return true;
    return !this.#loopback && (!this.#publicUrl || isIP(unbracketed(hostname)) !== 0);
  }
}
