import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { Broadcast } from '../../src/engine/broadcast.js';
import { Conversations } from '../../src/engine/conversations/conversations.js';
import { Messenger } from '../../src/engine/conversations/messenger.js';
import type { DeskPort } from '../../src/engine/desk-port.js';
import { type DataKeeper, Retention } from '../../src/engine/retention.js';
import type { Store } from '../../src/store/store.js';
import { gate } from '../support/gate.js';
import { testClock } from '../support/server.js';
import { type Script, scene, standInAssistant } from '../support/stand-in-assistant.js';
import { standInDesk } from '../support/stand-in-desk.js';
import { openTestStore } from '../support/store.js';

const DAY_MS = 86_400_000;
const clock = testClock();
const errand = scene({ errands: [{ type: 'callStaff' }] });
const notice = {
  kind: 'staff.called',
  text: 'Someone is coming.',
  provides: {},
  actions: [{ type: 'staff.call', slots: {} }],
};
const [ada, ben] = [
  { id: 'ada', name: 'Ada' },
  { id: 'ben', name: 'Ben' },
];

let store: Store;
beforeAll(async () => {
  store = await openTestStore();
});
beforeEach(() => store.db.deleteFrom('conversations').execute());
afterAll(() => store.close());

/** One server's view of the shared store. */
function newServer(desk: Partial<DeskPort> = {}, script?: Script) {
  const [assistant, broadcast] = [standInAssistant(script), new Broadcast()];
  const messenger = new Messenger(assistant, broadcast, clock.now);
  const parts = { store, assistant, messenger, broadcast, now: clock.now, idleSeconds: 120, maxTurns: 30, onTurn() {} };
  return Object.assign(new Conversations({ ...parts, desk: standInDesk(desk) }), { messenger });
}
const typesIn = async (id: string) => (await newServer().messages(id, 0)).map(({ type }) => type);

describe('turns', () => {
  it('are decided again when another server has got there first', async () => {
    const held = gate();
    const [slow, quick] = [newServer({}, () => held.pass()), newServer()];
    const { id } = await slow.open({});
    const overtaken = slow.takeTurn(id, { text: 'second' });
    await held.reached;
    await quick.takeTurn(id, { text: 'first' });
    held.open();
    expect(await overtaken).toMatchObject({ index: 1, state: { slots: { heard: 'first|second' } } });
  });

  it('run their errand once, however many servers get the same turn', async () => {
    let runs = 0;
    const run = async () => ({ ...notice, text: `Run ${++runs}` });
    const { id } = await newServer().open({});
    const turns = await Promise.all(
      [1, 2, 3].map(() => newServer({ run }).takeTurn(id, { text: errand, turnId: 'same' })),
    );
    expect(turns.map(({ reply }) => reply.text)).toEqual(['Run 1', 'Run 1', 'Run 1']);
    expect(runs).toBe(1);
  });

  it('leave nothing behind when their errand fails', async () => {
    const server = newServer({
      async run(trx, _errand, { conversationId }) {
        await server.messenger.announce(trx, conversationId, notice);
        throw new Error('jammed');
      },
    });
    const { id } = await server.open({});
    await expect(server.takeTurn(id, { text: errand })).rejects.toThrow('jammed');
    expect(await typesIn(id)).toEqual([]);
    expect(await server.takeTurn(id, { text: 'hello' })).toMatchObject({ index: 0, position: 1 });
  });

  it('do nothing in a conversation that ended while they were decided', async () => {
    const held = gate();
    const run = () => Promise.reject(new Error('the errand ran'));
    const server = newServer({ run }, () => held.pass().then(() => ({ errands: [{ type: 'callStaff' }] })));
    const { id } = await server.open({});
    const late = server.takeTurn(id, { text: 'help' });
    await held.reached;
    await newServer().close(id);
    held.open();
    await expect(late).rejects.toMatchObject({ status: 404 });
  });

  it('stop at the limit, where a retry is still answered', async () => {
    const server = newServer();
    const { id } = await server.open({});
    for (let index = 0; index < 30; index++) await server.takeTurn(id, { text: 'again', turnId: `t${index}` });
    await expect(server.takeTurn(id, { text: 'more' })).rejects.toMatchObject({ status: 409 });
    expect((await server.takeTurn(id, { text: 'again', turnId: 't29' })).index).toBe(29);
  });
});

describe('idling', () => {
  const after = async (seconds: number, desk?: Partial<DeskPort>) => {
    clock.advance(seconds * 1000);
    await Promise.all([newServer(desk).sweepIdle(), newServer(desk).sweepIdle()]);
  };

  it('warns once and then ends once, on whichever servers are running by then', async () => {
    const ended: string[] = [];
    const desk = { conversationEnded: async (_trx: unknown, id: string) => void ended.push(id) };
    const { id, token } = await newServer().open({});
    await after(89, desk);
    expect(await typesIn(id)).toEqual([]);
    await after(1, desk);
    await after(29, desk);
    expect(await typesIn(id)).toEqual(['idle']);
    await after(1, desk);
    expect([await typesIn(id), ended]).toEqual([['idle', 'ended'], [id]]);
    expect(await newServer().admits(id, token)).toBe(false);
  });

  it('starts afresh after keeping alive, and after a turn', async () => {
    const server = newServer();
    const { id } = await server.open({});
    await after(90);
    await server.keepAlive(id);
    await after(89);
    await server.takeTurn(id, { text: 'still here' });
    await after(89);
    expect(await typesIn(id)).toEqual(['idle', 'turn']);
  });

  it('spares a customer who waits on the desk', async () => {
    const { id } = await newServer().open({});
    await after(500, { keepsWaiting: async () => true });
    expect(await typesIn(id)).toEqual([]);
  });

  it("takes a client's shorter time, and never a longer one", async () => {
    const [short, long] = await Promise.all([10, 9999].map((idleSeconds) => newServer().open({ idleSeconds })));
    await after(5);
    expect([await typesIn(short.id), await typesIn(long.id)]).toEqual([['idle'], []]);
    await after(85);
    expect([await typesIn(short.id), await typesIn(long.id)]).toEqual([['idle', 'ended'], ['idle']]);
  });
});

describe('takeover', () => {
  it('silences the assistant until the hand-back', async () => {
    const server = newServer({ run: async () => notice });
    const { messenger } = server;
    const { id } = await server.open({});
    await store.transaction((trx) => messenger.takeOver(trx, id, ada));
    expect(await server.takeTurn(id, { text: errand })).toMatchObject({ reply: { text: '' }, actions: [] });
    await store.transaction((trx) => messenger.sayAsClerk(trx, id, ada, 'Is it 4111 1111 1111 1111?'));
    await store.transaction((trx) => messenger.handBack(trx, id));
    expect((await server.takeTurn(id, { text: errand })).actions).toEqual(notice.actions);
    expect(await typesIn(id)).toEqual(['takeover', 'turn', 'clerk', 'handback', 'turn']);
    expect(JSON.stringify(await server.transcript(id))).not.toContain('4111 1111');
  });

  it('goes to one clerk only', async () => {
    const server = newServer();
    const { id } = await server.open({});
    await store.transaction((trx) => server.messenger.takeOver(trx, id, ada));
    await expect(store.transaction((trx) => server.messenger.takeOver(trx, id, ben))).rejects.toMatchObject({
      status: 409,
    });
    await expect(store.transaction((trx) => server.messenger.sayAsClerk(trx, id, ben, 'Hi'))).rejects.toMatchObject({
      status: 409,
    });
  });
});

describe('retention', () => {
  const remaining = async () =>
    (await store.db.selectFrom('turns').select('text').orderBy('text').execute()).map(({ text }) => text);
  async function said(text: string, profile = {}) {
    const server = newServer();
    const { id } = await server.open({ profile });
    await server.takeTurn(id, { text });
    await server.close(id);
    return id;
  }

  it('deletes what ended longer ago than the period, and tells the other keepers', async () => {
    const old = await said('old');
    clock.advance(2 * DAY_MS);
    await said('recent');
    clock.advance(29 * DAY_MS);
    const told: unknown[] = [];
    const keeper: DataKeeper = {
      findPerson: async () => ({ erasable: [], kept: 0 }),
      eraseRecords: async () => {},
      expire: async (_trx, before) => void told.push(before),
    };
    await new Retention(store, [keeper], 30).expire(clock.now());
    expect([await remaining(), await typesIn(old)]).toEqual([['recent'], []]);
    expect(told).toEqual([clock.now() - 30 * DAY_MS]);
  });

  const naming = (name: string, text: string, value: string) =>
    scene({
      text: `see ${text}`,
      slots: [{ name, text, start: 4, value: text }],
      state: { task: 'building_access', slots: { [name]: value } },
    });

  it("erases a person's own conversations, whatever the case and accents, and nobody else's", async () => {
    for (const text of [naming('guest_name', 'ZOË  Neri', 'ZOË Neri'), 'zoe nerini here']) await said(text);
    await said('good morning', { name: 'Zoe Neri' });
    const retention = new Retention(store, [], 30);
    expect(await retention.erase('Zoé Neri', true)).toEqual({ conversations: 2, masked: 0, records: 0, kept: 0 });
    expect(await remaining()).toHaveLength(3);
    await retention.erase('Zoé Neri', false);
    expect(await remaining()).toEqual(['zoe nerini here']);
  });

  it("keeps a visitor's conversation when their host is erased, without the name", async () => {
    const id = await said(naming('host_name', 'Nerri', 'Zoe Neri'));
    await said('Is Zoe Neri in today?');
    expect(await new Retention(store, [], 30).erase('zoe neri', false)).toMatchObject({ conversations: 0, masked: 2 });
    expect((await remaining()).sort()).toEqual(['Is *** **** in today?', 'see *****']);
    const transcript = await newServer().transcript(id);
    expect(transcript.state.slots).toEqual({ host_name: '*** ****' });
    expect(JSON.stringify([transcript, await store.db.selectFrom('turns').selectAll().execute()])).not.toMatch(
      /Zoe|Ner/,
    );
  });

  it('erases a phone number by its value, however it was typed', async () => {
    const value = '+393471234567';
    await said(scene({ text: 'three four seven…', slots: [{ name: 'phone_number', text: 'three', start: 0, value }] }));
    await said('347-123 4567');
    await said('347 123 4568');
    await new Retention(store, [], 30).erase('347 1234567', false);
    expect(await remaining()).toEqual(['347 123 4568']);
  });
});
