import { once } from 'node:events';
import { type AddressInfo, connect as connectTcp, createServer, type Socket } from 'node:net';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connect, type Message } from '../../src/client/index.js';
import type { Opened } from '../../src/contract/conversation.js';
import { LIMITS } from '../../src/contract/limits.js';
import { gate } from '../support/gate.js';
import { startTestServer, type TestServer, type TestServerOptions } from '../support/server.js';
import { standInAssistant } from '../support/stand-in-assistant.js';
import { newLocation, POSTGRES_URL } from '../support/store.js';

const EVENTUALLY = { timeout: 60_000 };

async function start(options?: TestServerOptions) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  return server;
}
async function sharedLocation() {
  const location = await newLocation();
  onTestFinished(location.remove);
  return location;
}
const tryTurn = (server: TestServer, { id, token }: Opened, text: string, turnId?: string) =>
  server.http.post(`/v1/conversations/${id}/turns`).auth(token, { type: 'bearer' }).send({ text, turnId });

/** A line to the test database that can be cut. */
async function cuttableLine(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const database = { host: url.hostname, port: Number(url.port || 5432) };
  const line = { up: true, sockets: new Set<Socket>() };
  const relay = createServer((near) => {
    if (!line.up) return void near.destroy();
    const far = connectTcp(database);
    for (const socket of [near, far]) line.sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return {
    databaseUrl: url.href,
    set(up: boolean) {
      line.up = up;
      if (!up) for (const socket of line.sockets) socket.destroy();
    },
  };
}

describe('a stop', () => {
  it('finishes and stores the turn in hand, and refuses new ones', async () => {
    const [held, location] = [gate(), await sharedLocation()];
    const server = await startTestServer({ location, assistant: standInAssistant(() => held.pass()) });
    const opened = await server.open();
    const turn = server.say(opened, 'one');
    await held.reached;
    const closed = server.close();
    await server.http.get('/readyz').expect(503);
    await tryTurn(server, opened, 'two').expect(503).expect('Retry-After', '1');
    held.open();
    await Promise.all([turn, closed]);
    expect((await (await start({ location })).say(opened, 'three')).state.slots.heard).toBe('one|three');
  });
});

describe('a start', () => {
  it('says that its port is taken', async () => {
    const port = Number(new URL((await start()).url).port);
    await expect(startTestServer({ location: await sharedLocation(), settings: { port } })).rejects.toThrow(
      /using that port.*--port/,
    );
  });
});

describe('overload', () => {
  it('is refused at once, and passes', async () => {
    const held = gate();
    const server = await start({ assistant: standInAssistant(() => held.pass()) });
    const opened = await server.open();
    const client = connect({ url: server.url });
    onTestFinished(() => client.disconnect());
    const waiting = Array.from({ length: LIMITS.waitingModelCalls }, () => client.predict({ history: [], text: 'hi' }));
    await expect.poll(() => server.services.workload.modelCalls, EVENTUALLY).toBe(LIMITS.waitingModelCalls);
    await tryTurn(server, opened, 'one').expect(503).expect('Retry-After', '1');
    await server.http.get('/healthz').expect(200);
    held.open();
    await Promise.all(waiting);
    await tryTurn(server, opened, 'one').expect(200);
  });

  it('by one conversation is refused to it alone', async () => {
    const held = gate();
    const server = await start({ assistant: standInAssistant((text) => (text === 'slow' ? held.pass() : undefined)) });
    const opened = await server.open();
    const waiting = Array.from({ length: LIMITS.waitingTurnsPerConversation }, () =>
      server.services.conversations.takeTurn(opened.id, { text: 'slow' }),
    );
    await tryTurn(server, opened, 'one more').expect(429);
    await server.say(await server.open(), 'hello');
    held.open();
    await Promise.all(waiting);
  });
});

describe('a failing turn', () => {
  it('tells the caller and the log nothing of what was said', async () => {
    const assistant = standInAssistant((text) => Promise.reject(new Error(`cannot read "${text}"`)));
    const server = await start({ assistant });
    const { body } = await tryTurn(server, await server.open(), 'Ottavia').expect(500);
    expect(server.logLines.find((line) => line.includes(body.requestId))).toContain('cannot read');
    expect(JSON.stringify([body, server.logLines])).not.toContain('Ottavia');
  });

  it.skipIf(POSTGRES_URL)('on a full disk may be sent again once there is room', async () => {
    const server = await start();
    const opened = await server.open();
    const limitPages = (pages: number) =>
      sql`pragma max_page_count = ${sql.lit(pages)}`.execute(server.services.store.db);
    await limitPages(1);
    await tryTurn(server, opened, 'a'.repeat(2000), 'same').expect(503).expect('Retry-After', '2');
    await limitPages(100_000);
    expect((await server.say(opened, 'a'.repeat(2000), 'same')).index).toBe(0);
  });
});

describe.runIf(POSTGRES_URL)('two servers on PostgreSQL', () => {
  it('take turns in one conversation, and push to the socket that the other holds', async () => {
    const location = await sharedLocation();
    const [near, far] = await Promise.all([start({ location }), start({ location })]);
    const client = connect({ url: near.url });
    onTestFinished(() => client.disconnect());
    const { conversation } = await client.open();
    const heard: Message[] = [];
    conversation.onMessage((message) => heard.push(message));
    await conversation.say('one');
    await far.say(conversation, 'two');
    await far.services.conversations.close(conversation.id);
    await expect
      .poll(() => heard, EVENTUALLY)
      .toMatchObject([{ type: 'turn' }, { turn: { state: { slots: { heard: 'one|two' } } } }, { type: 'ended' }]);
  });

  it('ride out an outage of the database, and hear each other again', async () => {
    const location = await sharedLocation();
    const line = await cuttableLine(location.databaseUrl as string);
    const cutOff = await start({ location, settings: { databaseUrl: line.databaseUrl } });
    const other = await start({ location });
    const opened = await cutOff.open();
    line.set(false);
    await tryTurn(cutOff, opened, 'one', 'same').expect(503).expect('Retry-After', '2');
    await cutOff.http.get('/readyz').expect(503);
    line.set(true);
    expect((await cutOff.say(opened, 'one', 'same')).index).toBe(0);

    let hints = 0;
    cutOff.services.broadcast.subscribe('test', () => hints++);
    const hint = () => {
      other.services.broadcast.publish('test');
      return hints;
    };
    await expect.poll(hint, EVENTUALLY).toBeGreaterThan(0);
  });
});
