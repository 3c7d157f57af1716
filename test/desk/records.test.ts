import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { newDevice, newTerminal } from '../support/desk.js';
import { type Branch, openBranch, ticket, topUp, visit } from './branch.js';
import { webhookReceiver } from './receivers.js';

const DAY = 86_400;
const FIRST_DAY = { from: '2027-03-01', to: '2027-03-01' };

const request = (note: string) => ({ type: 'recordRequest', task: 'lost_property', slots: { note } }) as const;

async function orderTakenTo(branch: Branch, phone: string, ...outcomes: string[]) {
  const { actions } = await (await branch.customer()).ask(topUp(10, phone));
  const clerk = await branch.staff();
  for (const outcome of outcomes) await clerk.call('settleOrder', { outcome }, String(actions[0].slots.order_id));
}

describe('an export', () => {
  it("keeps what visitors typed as text, in the branch's time", async () => {
    const clerk = await (await openBranch()).staff();
    const names = ['=1+1', '@SUM(A1)', 'Zoë "Z", Müller;=2+2'];
    for (const guestName of names) await clerk.call('admitWalkIn', { guestName, hostName: '-Rossi' });
    const { text, headers } = await clerk.send('exportFile', {}, 'visits.csv').expect(200);
    const rows: Record<string, string>[] = parse(text, { bom: true, columns: true });
    expect(rows.map((row) => row.guest_name).toSorted()).toEqual(["'=1+1", "'@SUM(A1)", names[2]]);
    expect(rows[0]).toMatchObject({ host_name: "'-Rossi", entered_at: '2027-03-01 10:00:00', left_at: '' });
    expect(headers['content-disposition']).toMatch(/^attachment; filename=.?visits.csv/);
  });

  it('covers the days that were asked for', async () => {
    const branch = await openBranch();
    await (await branch.customer()).ask(topUp());
    await branch.pass(DAY);
    const clerk = await branch.staff();
    const rowsOf = async (file: string, period: object) =>
      parse(await clerk.call('exportFile', period, file), { bom: true, columns: true });
    expect(await rowsOf('orders.csv', {})).toEqual([]);
    expect(await rowsOf('orders.csv', FIRST_DAY)).toMatchObject([{ phone_number: "'+393331234567", amount: '10' }]);
    expect(await rowsOf('tickets.csv', FIRST_DAY)).toMatchObject([{ number: 'T001', status: 'expired' }]);
    await clerk.send('exportFile', { from: '2027-03-09' }, 'orders.csv').expect(400);
    await clerk.send('exportFile', {}, 'staff.csv').expect(404);
  });
});

it('deletes old records, and keeps the work that nobody has finished', async () => {
  const branch = await openBranch();
  const [customer, clerk] = [await branch.customer(), await branch.staff()];
  for (const errand of [request('handled'), ticket(), visit()]) await customer.ask(errand);
  await clerk.call('finishRequest', undefined, (await clerk.call('requests'))[0].id);
  await customer.ask(request('unhandled'));
  await customer.leave();
  await clerk.call('admitWalkIn', { guestName: 'Still Inside', hostName: 'Marco Rossi' });
  await orderTakenTo(branch, '+393331111111', 'paid', 'credited');
  await orderTakenTo(branch, '+393332222222', 'paid');
  await branch.pass(31 * DAY);
  await branch.services.retention.expire(branch.clock.now());

  const all = (table: 'requests' | 'orders' | 'visits' | 'tickets' | 'sessions') =>
    branch.services.store.db.selectFrom(table).selectAll().execute();
  expect(await all('requests')).toMatchObject([{ details: '{"note":"unhandled"}', conversation_id: null }]);
  expect(await all('orders')).toMatchObject([{ phone_number: '+393332222222' }]);
  expect(await all('visits')).toMatchObject([{ guest_name: 'Still Inside' }]);
  expect([await all('tickets'), await all('sessions')]).toEqual([[], []]);
});

describe('erasure', () => {
  const erase = async (branch: Branch, person: string) =>
    (await branch.services.retention.erase(person, false)).records;

  it("deletes a guest's visits and passes, but only blanks the name of a host", async () => {
    const branch = await openBranch();
    const clerk = await branch.staff();
    for (const guest_name of ['Ada Byron', 'Ada Byronson']) await (await branch.customer()).ask(visit({ guest_name }));
    await clerk.call('issuePass', { guestName: 'Ada Byron', hostName: 'Nair', meetingAt: '2027-03-02T10:00' });
    await (await branch.customer()).ask(request('left with Marco Rossi'));
    expect([await erase(branch, 'ada byron'), await erase(branch, 'Marco Rossi')]).toEqual([2, 1]);
    expect(await clerk.call('lobby')).toMatchObject({
      expected: [],
      pending: [{ guestName: 'Ada Byronson', hostName: '(erased)' }],
    });
    expect(await clerk.call('requests')).toHaveLength(1);
  });

  it("of a live conversation leaves no payment on its terminal's reader, and no call on the console", async () => {
    const branch = await openBranch();
    const [terminal, clerk] = [await newTerminal(branch), await branch.staff()];
    await newDevice(branch, terminal.id, 'card_reader');
    const customer = await branch.customer(terminal.key);
    await customer.say('My number is 333 123 4567');
    for (const errand of [topUp(), { type: 'callStaff' } as const]) await customer.ask(errand);
    await erase(branch, '333 123 4567');
    expect((await clerk.call('orders')).recent).toMatchObject([{ status: 'cancelled', phoneNumber: '(erased)' }]);
    expect((await clerk.call('overview')).callsForHelp).toBe(0);
  });

  it('masks a name that only a clerk has typed', async () => {
    const branch = await openBranch();
    const [customer, clerk] = [await branch.customer(), await branch.staff()];
    await clerk.call('takeOver', undefined, customer.id);
    await clerk.call('sayAsClerk', { text: 'Hello, Grace Hopper' }, customer.id);
    await erase(branch, 'Grace Hopper');
    expect((await customer.read()).body.messages.at(-1).text).toBe('Hello, ***** ******');
  });

  it("ends a host's link, which holds their name", async () => {
    const branch = await openBranch({ connectors: { hostNotice: (await webhookReceiver()).settings } });
    await (await branch.customer()).ask(visit());
    await branch.pass();
    const links = () => branch.services.store.db.selectFrom('host_links').selectAll().execute();
    expect(await links()).toHaveLength(1);
    await erase(branch, 'Marco Rossi');
    expect(await links()).toEqual([]);
  });

  it('leaves a longer number that begins with the same digits', async () => {
    const branch = await openBranch();
    await orderTakenTo(branch, '+393351234567', 'paid', 'credited');
    expect([await erase(branch, '335 123456'), await erase(branch, '335 1234567')]).toEqual([0, 1]);
  });

  it('takes a number off settled orders, and leaves it where money is owed', async () => {
    const branch = await openBranch();
    await orderTakenTo(branch, '+393331111111', 'paid', 'credited');
    await orderTakenTo(branch, '+393331111111', 'paid');
    expect(await branch.services.retention.erase('333 111 1111', false)).toMatchObject({ records: 1, kept: 1 });
    const { recent } = await (await branch.staff()).call('orders');
    expect(recent.map(({ status, phoneNumber }) => `${status} ${phoneNumber}`).toSorted()).toEqual([
      'credited (erased)',
      'paid +393331111111',
    ]);
  });
});

it('simulates reader, provider, host and turnstile in a demo, says so, and calls no real connector', async () => {
  const receiver = await webhookReceiver();
  const connectors = { provider: receiver.settings, turnstile: receiver.settings, hostNotice: receiver.settings };
  const branch = await openBranch({ connectors }, { settings: { demo: true } });
  const customers = [];
  for (const errand of [topUp(), topUp(10, '+393331234500'), topUp(10, '+393331234599'), visit()]) {
    customers.push(await branch.customer());
    expect((await customers.at(-1)?.ask(errand))?.reply.text).toMatch(/^\[Simulated\] /);
  }
  await branch.pass(10);
  const endings = await Promise.all(customers.map(async (each) => (await each.heard()).at(-1)));
  expect(endings).toEqual(['order.credited', 'order.declined', 'order.refunded', 'visit.admitted']);
  const pass = { guestName: 'Ada Byron', hostName: 'Nair', meetingAt: '2027-03-01T10:00' };
  const { code } = await (await branch.staff()).call('issuePass', pass);
  expect((await branch.anyone.call('simulateScan', { code })).outcome).toBe('admitted');
  expect(receiver.hooks).toEqual([]);
});
