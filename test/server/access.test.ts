import { io } from 'socket.io-client';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { revokeTerminal } from '../../src/desk/staff/terminals.js';
import { ROUTES } from '../../src/server/routes/index.js';
import { SOCKET_EVENTS } from '../../src/server/sockets/events.js';
import { newDevice, newTerminal, signedIn } from '../support/desk.js';
import { startTestServer, type TestServer } from '../support/server.js';

const STAFF = ['clerk', 'manager'];
const KIOSKS = ['local', 'terminal'];
const EVERYONE = 'everyone';

/** Who may call what, written apart from the routes' own declarations. The first match counts; with none, nobody may. */
const ALLOWED: [RegExp, string[] | typeof EVERYONE][] = [
  [/^GET \/(healthz|readyz|v1\/(openapi\.json|board|screen)|staff|board|host|theme\/.*|assets\/:file)?$/, EVERYONE],
  [/ \/v1\/(session|setup|host\/(request|decision))$/, EVERYONE],
  [/^GET \/metrics$/, ['monitor', 'manager']],
  [/ \/v1\/conversations\/:id/, ['customer']],
  [/ \/v1\/(conversations|terminal|demo\/pass-scans)$/, KIOSKS],
  [/ \/v1\/(predict|rank)$/, [...KIOSKS, ...STAFF]],
  [/ \/v1\/device\//, ['device']],
  [/ \/v1\/staff\/(members|terminals|devices|erasures|insights|review|fixes)/, ['manager']],
  [/ \/v1\/staff\//, STAFF],
  [/^(conversation:resume|board:watch)$/, EVERYONE],
  [/^conversation:open$/, KIOSKS],
  [/^(turn|conversation:(keep-alive|close))$/, ['customer']],
  [/^predict$/, [...KIOSKS, ...STAFF]],
  [/^desk:watch$/, STAFF],
];

type Headers = Record<string, string>;
const FROM_AFAR = { 'X-Forwarded-For': '192.0.2.1' };
const bearer = (secret: string): Headers => ({ ...FROM_AFAR, Authorization: `Bearer ${secret}` });

let server: TestServer;
let lasting: Record<string, Headers>;
beforeAll(async () => {
  server = await startTestServer({
    settings: { metricsToken: 'scraper', allowedOrigins: ['https://partner.example'] },
  });
  const [terminal, revoked, ended] = [await newTerminal(server), await newTerminal(server), await server.open()];
  await revokeTerminal(server.services.desk, revoked.id);
  await server.services.conversations.close(ended.id);
  const { cookie, token } = await signedIn(server, 'manager');
  lasting = {
    stranger: FROM_AFAR,
    local: {},
    terminal: bearer(terminal.key),
    device: bearer((await newDevice(server, terminal.id, 'card_reader')).key),
    monitor: bearer('scraper'),
    'revoked terminal': bearer(revoked.key),
    'past customer': bearer(ended.token),
    'other customer': bearer((await server.open()).token),
    'unknown cookie': { ...FROM_AFAR, Cookie: `${cookie}x` },
    'session as a key': bearer(token),
    "another site's page with a manager's cookie": { Cookie: cookie, Origin: 'https://partner.example' },
    "a cross-site link with a manager's cookie": { Cookie: cookie, 'Sec-Fetch-Site': 'cross-site' },
  };
});
afterAll(() => server.close());

/** Makes a call as each kind of caller, and expects exactly the allowed ones to get past the door. */
async function walk(
  name: string,
  call: (headers: Headers, own: { id: string; token: string }, caller: string) => Promise<number>,
) {
  // Made anew each time, since one call ends the conversation and another signs out.
  const own = await server.open();
  const callers = {
    ...lasting,
    clerk: { ...FROM_AFAR, Cookie: (await signedIn(server, 'clerk')).cookie },
    manager: { ...FROM_AFAR, Cookie: (await signedIn(server, 'manager')).cookie },
    customer: bearer(own.token),
  };
  const admitted: string[] = [];
  for (const [caller, headers] of Object.entries(callers)) {
    const status = await call(headers, own, caller);
    expect(status, caller).toBeLessThan(500);
    if (status !== 401 && status !== 403) admitted.push(caller);
  }
  const allowed = ALLOWED.find(([pattern]) => pattern.test(name))?.[1] ?? [];
  expect(admitted.sort()).toEqual((allowed === EVERYONE ? Object.keys(callers) : allowed).toSorted());
}

describe('every route, with every kind of caller', () => {
  it.each(ROUTES.map((route) => [`${route.method.toUpperCase()} ${route.path}`, route] as const))(
    '%s',
    (name, { method, path }) =>
      walk(
        name,
        async (headers, own) => (await server.http[method](path.replace(/:\w+/g, own.id)).set(headers)).status,
      ),
  );
});

describe('every socket event, with every kind of caller', () => {
  it.each(SOCKET_EVENTS.map(({ name }) => name))('%s', (name) =>
    walk(name, async (extraHeaders, own, caller) => {
      const socket = io(server.url, { extraHeaders, transports: ['websocket'], forceNew: true });
      // Everyone tries to join the conversation with whatever secret they hold.
      const token = caller === 'customer' ? own.token : (extraHeaders.Authorization?.split(' ')[1] ?? '');
      await socket.emitWithAck('conversation:resume', { id: own.id, token, after: 0 });
      const answer = await socket.emitWithAck(name, {});
      socket.disconnect();
      return answer.ok ? 200 : answer.error.status;
    }),
  );

  it('answers an unknown event, and survives events of any shape', async () => {
    const socket = io(server.url, { transports: ['websocket'], forceNew: true });
    for (const payload of [null, 7, 'text', [], Buffer.from('bytes')]) socket.emit('conversation:resume', payload);
    expect(await socket.emitWithAck('constructor')).toMatchObject({ ok: false, error: { status: 404 } });
    expect(await socket.emitWithAck('conversation:open', 7)).toMatchObject({ ok: false, error: { status: 400 } });
    expect(await socket.emitWithAck('conversation:open')).toMatchObject({ ok: true });
    socket.disconnect();
  });
});
