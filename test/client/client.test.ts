import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { type Client, connect, type Message } from '../../src/client/index.js';
import { gate } from '../support/gate.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { standInAssistant } from '../support/stand-in-assistant.js';
import { newLocation } from '../support/store.js';

let held = gate();
let server: TestServer;
const clients: Client[] = [];
beforeAll(async () => {
  server = await startTestServer({
    assistant: standInAssistant((text) => (text === 'slow' ? held.pass() : undefined)),
  });
});
afterEach(() => {
  for (const client of clients.splice(0)) client.disconnect();
  held = gate();
});
afterAll(() => server.close());

function newClient(url = server.url, patienceMs?: number) {
  clients.push(connect({ url, patienceMs }));
  return clients.at(-1) as Client;
}

async function converse(url?: string) {
  const client = newClient(url);
  const { conversation } = await client.open();
  const heard: Message[] = [];
  conversation.onMessage((message) => heard.push(message));
  return { client, conversation, heard };
}

const announce = (id: string, text: string) =>
  server.services.store.transaction((trx) =>
    server.services.messenger.announce(trx, id, { kind: 'test', text, provides: {}, actions: [] }),
  );
const summary = (messages: Message[]) =>
  messages.map((message) => {
    if (message.type === 'turn') return message.turn.text;
    return message.type === 'notice' ? message.reply.text : message.type;
  });
const EVENTUALLY = { timeout: 60_000 };

describe('the client', () => {
  it('hears its turns and the messages between them in order, up to the end', async () => {
    const { conversation, heard } = await converse();
    await conversation.say('one');
    await announce(conversation.id, 'paid');
    await conversation.say('two');
    await conversation.close();
    expect(summary(heard)).toEqual(['one', 'paid', 'two', 'ended']);
    await expect(conversation.say('three')).rejects.toMatchObject({ status: 404 });
  });

  it('is pushed a message without asking', async () => {
    const { conversation, heard } = await converse();
    await announce(conversation.id, 'paid');
    await expect.poll(() => summary(heard), EVENTUALLY).toEqual(['paid']);
  });

  it('hears a message that came in mid-turn before that turn', async () => {
    const { conversation, heard } = await converse();
    const turn = conversation.say('slow');
    await held.reached;
    await announce(conversation.id, 'paid');
    held.open();
    await turn;
    expect(summary(heard)).toEqual(['paid', 'slow']);
  });

  it('neither loses nor doubles a turn when the connection drops in the middle of it', async () => {
    const { client, conversation, heard } = await converse();
    const turn = conversation.say('slow');
    await held.reached;
    client.socket.io.engine.close();
    held.open();
    expect((await turn).index).toBe(0);
    await conversation.say('next');
    expect(summary(heard)).toEqual(['slow', 'next']);
    expect((await server.services.conversations.transcript(conversation.id)).turns).toHaveLength(2);
  });

  it('resumes elsewhere with everything after a position', async () => {
    const { client, conversation } = await converse();
    const { position } = await conversation.say('one');
    client.disconnect();
    await announce(conversation.id, 'paid');
    await server.say(conversation, 'two');
    const heard: Message[] = [];
    await newClient().resume({ id: conversation.id, token: conversation.token, after: position }, (message) =>
      heard.push(message),
    );
    expect(summary(heard)).toEqual(['paid', 'two']);
  });

  it('learns of an end that came while it was away', async () => {
    const { client, conversation, heard } = await converse();
    client.socket.disconnect();
    await server.services.conversations.close(conversation.id);
    client.socket.connect();
    await expect.poll(() => summary(heard), EVENTUALLY).toEqual(['ended']);
  });

  it('hears nothing of the last conversation in the next', async () => {
    const { client, conversation: last } = await converse();
    const { conversation } = await client.open();
    const heard: Message[] = [];
    conversation.onMessage((message) => heard.push(message));
    await announce(last.id, 'for the last customer');
    await conversation.say('one');
    expect(summary(heard)).toEqual(['one']);
  });

  it('carries on when the server is restarted', async () => {
    const location = await newLocation();
    const first = await startTestServer({ location });
    const { conversation } = await converse(first.url);
    await conversation.say('one');
    await first.close();
    const turn = conversation.say('two');
    const second = await startTestServer({ location, settings: { port: Number(new URL(first.url).port) } });
    expect((await turn).state.slots.heard).toBe('one|two');
    await second.close();
    await location.remove();
  });

  it('reports a refusal at once, and goes on', async () => {
    const { client, conversation } = await converse();
    await expect(conversation.say('')).rejects.toMatchObject({ status: 400, message: expect.stringContaining('text') });
    await expect(conversation.say('a'.repeat(2e6))).rejects.toMatchObject({ status: 413 });
    expect((await conversation.say('one')).index).toBe(0);
    expect((await client.predict({ history: [], text: 'hi' })).text).toBe('hi');
  });

  it('gives up on a server that stays away', async () => {
    const gone = await startTestServer();
    await gone.close();
    await expect(newClient(gone.url, 0).open()).rejects.toMatchObject({ status: 0 });
  });
});
