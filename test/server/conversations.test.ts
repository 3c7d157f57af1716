import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Opened, Transcript } from '../../src/contract/conversation.js';
import { LIMITS } from '../../src/contract/limits.js';
import { signedIn } from '../support/desk.js';
import { startTestServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const read = ({ id, token }: Opened) => server.http.get(`/v1/conversations/${id}`).auth(token, { type: 'bearer' });
const post = ({ id, token }: Opened) =>
  server.http.post(`/v1/conversations/${id}/turns`).auth(token, { type: 'bearer' }).type('json');
const dataFolder = ({ data } = server.location) =>
  readdirSync(data)
    .map((name) => readFileSync(join(data, name), 'latin1'))
    .join();

describe('a conversation over HTTP', () => {
  it('opens with a greeting that is not one of its turns, with or without a body', async () => {
    const { body: opened } = await server.http.post('/v1/conversations').expect(201);
    expect(opened.reply.text).toBe('Hello.');
    expect((await read(opened)).body).toEqual({
      id: opened.id,
      state: { task: null, slots: {} },
      turns: [],
      messages: [],
    });
  });

  it('reads back its turns as they were answered', async () => {
    const opened = await server.open();
    const turns = [await server.say(opened, 'one'), await server.say(opened, 'two')];
    const transcript = Transcript.parse((await read(opened)).body);
    expect(transcript.turns).toEqual(turns);
    expect(turns.map(({ index }) => index)).toEqual([0, 1]);
    expect(transcript.state.slots.heard).toBe('one|two');
  });

  it('answers a repeated turnId with the stored turn, whatever the text', async () => {
    const opened = await server.open();
    const [first, ...others] = await Promise.all(['a', 'a', 'b'].map((text) => server.say(opened, text, 'same')));
    expect(others).toEqual([first, first]);
    expect((await read(opened)).body.turns).toHaveLength(1);
  });

  it('takes turns that come at once one after another', async () => {
    const opened = await server.open();
    await Promise.all(['a', 'b', 'c', 'd'].map((text) => server.say(opened, text)));
    expect((await read(opened)).body.state.slots.heard.split('|').sort()).toEqual(['a', 'b', 'c', 'd']);
  });

  it('lets its token do nothing once it has ended', async () => {
    const opened = await server.open();
    await server.http.delete(`/v1/conversations/${opened.id}`).auth(opened.token, { type: 'bearer' }).expect(204);
    await read(opened).expect(401);
    await post(opened).send({ text: 'hello' }).expect(401);
  });

  it.each(['nul \0 inside', 'half \ud83d a pair', "'); drop table turns; --", '📦'.repeat(900)])(
    'keeps odd text whole (%#)',
    async (text) => {
      const opened = await server.open({ profile: { name: text.slice(0, 20) } });
      await server.say(opened, text, text.slice(0, 20));
      await server.say(opened, 'again', text.slice(0, 20));
      expect((await read(opened)).body.turns.map((turn: { text: string }) => turn.text)).toEqual([text]);
    },
  );

  it('keeps no card number or token in the store, and nothing personal in the log', async () => {
    const card = '4111 1111 1111 1111';
    const opened = await server.open({ profile: { name: 'Ottavia Brambilla', job: card } });
    await server.say(opened, `I am Ottavia and my card is ${card}`);
    await post(opened).send('{"text": Ottavia').expect(400);

    const { db } = server.services.store;
    const rows = await Promise.all(
      (['conversations', 'events', 'turns'] as const).map((table) => db.selectFrom(table).selectAll().execute()),
    );
    const stored = JSON.stringify(rows) + dataFolder();
    expect(stored).toContain('Ottavia');
    expect(stored).not.toContain(card);
    expect(stored).not.toContain(opened.token);
    expect(server.logLines.join()).toContain('/v1/conversations/:id/turns');
    expect(server.logLines.join()).not.toMatch(new RegExp(`Ottavia|4111 |${opened.token}`));
  });
});

describe('erasure', () => {
  it("leaves the name nowhere in the data folder, and the conversation's token dead", async () => {
    const opened = await server.open({ profile: { name: 'Ludovica Sforzesco' } });
    await server.say(opened, 'I am Ludovica Sforzesco');
    const { cookie } = await signedIn(server, 'manager');
    const erase = (person: string) => server.http.post('/v1/staff/erasures').set('Cookie', cookie).send({ person });
    await erase(' ? ').expect(400);
    await erase('ludovica sforzesco').expect(200, { conversations: 1, masked: 0, records: 0, kept: 0 });
    await read(opened).expect(401);
    expect(dataFolder() + server.logLines).not.toMatch(/sforzesco/i);
  });
});

describe('bad input', () => {
  it.each([
    ['broken JSON', '{"text":', 400, 'well-formed'],
    ['a list', '[]', 400, 'body:'],
    ['a wrong type', '{"text":7}', 400, 'text:'],
    ['no text', '{}', 400, 'text:'],
    ['blank text', '{"text":" \\n"}', 400, 'text:'],
    ['too long a text', JSON.stringify({ text: 'a'.repeat(LIMITS.textLength + 1) }), 400, '2000'],
    ['too large a body', JSON.stringify({ text: 'a'.repeat(LIMITS.bodyBytes) }), 413, 'bytes'],
  ])('%s gets a clear problem and stores nothing', async (_name, body, status, detail) => {
    const opened = await server.open();
    const answer = await post(opened)
      .send(body)
      .expect(status)
      .expect('Content-Type', /^application\/problem\+json/);
    expect(answer.body).toMatchObject({
      status,
      detail: expect.stringContaining(detail),
      requestId: answer.headers['x-request-id'],
    });
    expect((await read(opened)).body.turns).toEqual([]);
  });

  it('names the content type when JSON is sent as a form', async () => {
    const { body } = await post(await server.open())
      .type('form')
      .send('{"text":"hi"}')
      .expect(415);
    expect(body.detail).toContain('application/json');
  });

  it('answers an unknown or broken path with a problem', async () => {
    await server.http
      .get('/v1/nothing')
      .expect(404)
      .expect('Content-Type', /problem/);
    await server.http.get('/v1/conversations/%E0%A4%A').expect(400);
    await server.http.get('/v1/conversations/%00').auth('token', { type: 'bearer' }).expect(401);
  });

  it('refuses a history or a list of candidates past its limit', async () => {
    const history = Array(LIMITS.historyTurns + 1).fill({ role: 'user', text: 'hi' });
    await server.http.post('/v1/predict').send({ history, text: 'hi' }).expect(400);
    await server.http
      .post('/v1/rank')
      .send({ context: [], candidates: Array(LIMITS.candidates + 1).fill('hi') })
      .expect(400);
  });
});

describe('predicting and ranking', () => {
  it('stores nothing', async () => {
    const count = async () => (await server.services.store.db.selectFrom('turns').select('turn_id').execute()).length;
    const before = await count();
    const { body } = await server.http.post('/v1/predict').send({ history: [], text: 'hi' }).expect(200);
    expect(body.reply.text).toBe('You said: hi');
    expect(await count()).toBe(before);
  });

  it('scores candidates in the order given', async () => {
    const { body } = await server.http
      .post('/v1/rank')
      .send({ context: ['hi'], candidates: ['four', 'ab'] })
      .expect(200);
    expect(body.scores.map(({ final }: { final: number }) => final)).toEqual([0.25, 0.5]);
  });
});
