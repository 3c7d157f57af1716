import { io } from 'socket.io-client';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { resolveLocations } from '../../src/config/locations.js';
import { LIMITS } from '../../src/contract/limits.js';
import { Site } from '../../src/server/access/site.js';
import { DEFAULT_SETTINGS, type Settings } from '../../src/server/settings.js';
import { newTerminal } from '../support/desk.js';
import { startTestServer, type TestServer } from '../support/server.js';

const PARTNER = 'https://partner.example';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ settings: { allowedOrigins: [PARTNER], rateLimit: true, metricsToken: 'scraper' } });
});
afterAll(() => server.close());

/** The status of opening a conversation over a socket; 403 when the connection itself is refused. */
function openOverSocket(extraHeaders: Record<string, string>, transport: string) {
  const socket = io(server.url, { extraHeaders, transports: [transport], reconnection: false, forceNew: true });
  onTestFinished(() => void socket.disconnect());
  return new Promise((resolve) => {
    socket.on('connect_error', () => resolve(403));
    socket.emit('conversation:open', (answer: { error?: { status: number } }) => resolve(answer.error?.status ?? 201));
  });
}

describe('the keyless mode', () => {
  it.each<[string, Record<string, string>, number]>([
    ['a program on this machine', {}, 201],
    ['a page elsewhere', { Origin: 'https://elsewhere.example' }, 403],
    ['a page on another local port', { Origin: 'http://127.0.0.1:1' }, 403],
    ['a sandboxed page', { Origin: 'null' }, 403],
    ['an allowed page with no key', { Origin: PARTNER }, 401],
    ['a cross-site request with no Origin', { 'Sec-Fetch-Site': 'cross-site' }, 401],
    ['X-Forwarded-For', { 'X-Forwarded-For': '127.0.0.1' }, 401],
    ['Forwarded', { Forwarded: 'for=192.0.2.1' }, 401],
    ['X-Real-IP', { 'X-Real-IP': '192.0.2.1' }, 401],
    ['a wrong key', { Authorization: 'Bearer wrong' }, 401],
  ])('treats %s alike over HTTP and sockets', async (_name, headers, status) => {
    await server.http.post('/v1/conversations').set(headers).expect(status);
    expect(await openOverSocket(headers, 'websocket')).toBe(status);
    if (!headers['Sec-Fetch-Site'] && !headers.Origin) expect(await openOverSocket(headers, 'polling')).toBe(status);
  });

  it('serves our own pages', async () => {
    await server.http
      .post('/v1/conversations')
      .set({ Origin: server.url, 'Sec-Fetch-Site': 'same-origin' })
      .expect(201);
    expect(await openOverSocket({ Origin: server.url }, 'websocket')).toBe(201);
  });

  it('refuses a name that was pointed at this machine', async () => {
    const headers = { Host: 'rebound.example', Origin: 'http://rebound.example' };
    await server.http.post('/v1/conversations').set(headers).expect(403);
    await server.http.get('/socket.io/?EIO=4&transport=polling').set(headers).expect(403);
    expect(await openOverSocket(headers, 'websocket')).toBe(403);
  });

  const siteWith = (settings: Partial<Settings>) =>
    new Site({ ...DEFAULT_SETTINGS, locations: resolveLocations(), ...settings });

  it.each([{ host: '0.0.0.0' }, { host: '::' }, { publicUrl: 'https://desk.example' }, { proxies: 1 }])(
    'is off with %o',
    (settings) => {
      expect(siteWith(settings).isLocal({ host: '127.0.0.1:3000' })).toBe(false);
    },
  );

  it('gives way to a public address, which is then the only name served', () => {
    const site = siteWith({ host: '0.0.0.0', publicUrl: 'https://desk.example' });
    expect(site.objection({ host: 'desk.example', origin: 'https://desk.example' })).toBeUndefined();
    expect(site.objection({ host: '192.0.2.7:3000' })).toBeUndefined();
    expect(site.objection({ host: 'other.example' })).toContain('Host');
  });
});

describe('every answer', () => {
  it.each(['/healthz', '/nothing'])('carries the security headers (%s)', async (path) => {
    const { headers } = await server.http.get(path);
    expect(headers['content-security-policy']).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(headers['content-security-policy']).not.toContain('unsafe');
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'cache-control': 'no-store' });
  });
});

describe('rate limits', () => {
  it('hold back one customer and not the next', async () => {
    const [eager, other] = [await server.open(), await server.open()];
    const read = ({ id, token }: typeof eager) =>
      server.http.get(`/v1/conversations/${id}`).auth(token, { type: 'bearer' });
    const charge = () => server.services.rateLimits?.charge({ kind: 'customer', id: eager.id }, '', { name: '' });
    await Promise.all(Array.from({ length: LIMITS.customerCallsPerMinute - 1 }, charge));
    await read(eager).expect(200);
    await read(eager).expect(429).expect('Retry-After', /^\d+$/);
    await read(other).expect(200);
  });
});

describe('the limit on sockets', () => {
  it('turns the next one away', async () => {
    const { sockets } = LIMITS;
    onTestFinished(() => void Object.assign(LIMITS, { sockets }));
    expect(await openOverSocket({}, 'websocket')).toBe(201);
    Object.assign(LIMITS, { sockets: 1 });
    expect(await openOverSocket({}, 'websocket')).toBe(403);
  });
});

describe('the limit on sockets with no key', () => {
  it("counts each address behind the proxy apart, and neither a terminal's socket nor a closed one", async () => {
    const { anonymousSockets } = LIMITS;
    Object.assign(LIMITS, { anonymousSockets: 1 });
    onTestFinished(() => void Object.assign(LIMITS, { anonymousSockets }));
    const proxied = await startTestServer({ settings: { rateLimit: true, proxies: 1 } });
    onTestFinished(proxied.close);
    const connectFrom = (address: string, key?: string) => {
      const options = { auth: { key }, extraHeaders: { 'X-Forwarded-For': address }, transports: ['websocket'] };
      const socket = io(proxied.url, { ...options, reconnection: false, forceNew: true });
      onTestFinished(() => void socket.disconnect());
      return new Promise<typeof socket | undefined>((resolve) => {
        socket.on('connect', () => resolve(socket)).on('connect_error', () => resolve(undefined));
      });
    };
    const isLetIn = async (address: string) => (await connectFrom(address)) !== undefined;

    const first = await connectFrom('192.0.2.1');
    expect([await isLetIn('192.0.2.1'), await isLetIn('192.0.2.2')]).toEqual([false, true]);
    first?.disconnect();
    await expect.poll(() => isLetIn('192.0.2.1'), { timeout: 60_000 }).toBe(true);
    expect(await connectFrom('192.0.2.3', (await newTerminal(proxied)).key)).toBeDefined();
    await expect.poll(() => isLetIn('192.0.2.3'), { timeout: 60_000 }).toBe(true);
  });
});

describe('metrics', () => {
  it('need their token, even on loopback, and count turns', async () => {
    await server.say(await server.open(), 'hello');
    await server.http.get('/metrics').expect(401);
    const { text } = await server.http.get('/metrics').auth('scraper', { type: 'bearer' }).expect(200);
    for (const line of [
      'sportello_turns_total{intent="greeting"} 1',
      'sportello_stage_seconds_count{stage="understand"} 1',
      'sportello_stage_seconds_count{stage="store"} 1',
      'sportello_satisfaction_sum 3',
      'sportello_queue_depth 0',
      'sportello_outbox_age_seconds 0',
    ]) {
      expect(text).toContain(line);
    }
  });
});

describe('OpenAPI', () => {
  it("describes a route's parameters, body, answer and caller", async () => {
    const { body } = await server.http.get('/v1/openapi.json').expect(200);
    const json = (schema: object) => ({ content: { 'application/json': { schema } } });
    expect(body.paths['/v1/conversations/{id}/turns'].post).toMatchObject({
      security: [{ customer: [] }],
      parameters: [{ name: 'id', in: 'path' }],
      requestBody: json({ required: ['text'], properties: { text: { maxLength: LIMITS.textLength } } }),
      responses: { 200: json({ required: expect.arrayContaining(['turnId', 'reply', 'candidates']) }) },
    });
  });
});
