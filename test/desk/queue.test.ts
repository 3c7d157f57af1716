import { io } from 'socket.io-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newLocation, POSTGRES_URL } from '../support/store.js';
import { openBranch, ticket } from './branch.js';

const HOUR = 3600;

describe('a ticket', () => {
  it('has the next number of its service, and says how many are ahead', async () => {
    const branch = await openBranch();
    const turns = [];
    for (const service of ['parcel_shipping', 'bill_payment', 'parcel_shipping', 'parcel_shipping', 'passports']) {
      turns.push(await (await branch.customer()).ask(ticket(service)));
    }
    expect(turns.map(({ reply }) => reply.text)).toEqual([
      'Your ticket for parcels is P001. Nobody is ahead of you.',
      'Your ticket for bills is B001. Nobody is ahead of you.',
      'Your ticket for parcels is P002. One person is ahead of you.',
      'Your ticket for parcels is P003. 2 people are ahead of you.',
      'Your ticket for passports is A001. Nobody is ahead of you.',
    ]);
    expect(turns[1].actions).toEqual([
      { type: 'ticket.issued', slots: { type_of_service: 'bill_payment', ticket_number: 'B001' } },
    ]);
  });

  it('is different for each of 50 customers who ask at once, on two servers where the database allows', async () => {
    const location = await newLocation();
    onTestFinished(location.remove);
    const first = await openBranch({}, { location });
    const servers = [first, POSTGRES_URL ? await openBranch({}, { location }) : first];
    const customers = await Promise.all(Array.from({ length: 50 }, (_, index) => servers[index % 2].customer()));
    const turns = await Promise.all(customers.map((each) => each.ask(ticket())));
    expect(new Set(turns.map(({ reply }) => reply.provides.ticket_number)).size).toBe(50);

    const clerks = await Promise.all(servers.map((server) => server.staff()));
    const calls = await Promise.all(
      Array.from({ length: 10 }, (_, index) => clerks[index % 2].call('callNext', { counter: `${index}` })),
    );
    expect(new Set(calls.flatMap((call) => call.ticket?.number ?? [])).size).toBe(10);
  });

  it("starts again at the branch's midnight, and not at Greenwich's", async () => {
    const branch = await openBranch();
    const numberAfter = async (hours: number) => {
      await branch.pass(hours * HOUR);
      return (await (await branch.customer()).ask(ticket())).reply.provides.ticket_number;
    };
    // 10:00, 23:30, 00:30 and 01:30 in Rome.
    expect([await numberAfter(0), await numberAfter(13.5), await numberAfter(1), await numberAfter(1)]).toEqual([
      'P001',
      'P002',
      'P001',
      'P002',
    ]);
    const { waiting } = await (await branch.staff()).call('queue');
    expect(waiting.map(({ number }) => number)).toEqual(['P002', 'P001', 'P002']);
  });

  it('is one to a conversation: kept when asked for again, moved for another service, and cancelled', async () => {
    const branch = await openBranch();
    const [customer, clerk] = [await branch.customer(), await branch.staff()];
    await customer.ask(ticket('parcel_shipping', { weight: 3 }));
    expect(await customer.ask(ticket())).toMatchObject({ actions: [], reply: { provides: { ticket_number: 'P001' } } });
    expect((await customer.ask(ticket('bill_payment'))).actions).toMatchObject([{ type: 'ticket.issued' }]);
    expect((await clerk.call('queue')).waiting).toMatchObject([{ number: 'B001', details: { weight: 3 } }]);
    expect((await customer.ask({ type: 'withdraw', subject: 'ticket' })).reply.text).toBe(
      'I have cancelled ticket B001.',
    );
    expect((await clerk.call('queue')).waiting).toEqual([]);
    expect((await customer.ask({ type: 'report', subject: 'ticket' })).reply.notice).toBe('ticket.none');
  });

  it('is refused outside opening hours, with the next opening', async () => {
    const openingHours = { monday: ['08:30-10:00', '14:00-18:00'], tuesday: ['08:30-13:00'], friday: ['09:00-24:00'] };
    const branch = await openBranch({ queue: { openingHours, closedOn: ['2027-03-02'] } });
    const ask = async () => (await branch.customer()).ask(ticket());
    expect(await ask()).toMatchObject({
      actions: [],
      reply: { text: expect.stringContaining('Monday 1 March at 14:00') },
    });
    await branch.pass(4 * HOUR);
    expect((await ask()).reply.notice).toBe('ticket.issued');
    await branch.pass(4 * HOUR);
    expect((await ask()).reply.text).toContain('Friday 5 March at 09:00');
  });
});

describe('a counter', () => {
  async function withQueue(...services: string[]) {
    const branch = await openBranch();
    const customers = [];
    for (const service of services) {
      customers.push(await branch.customer());
      await customers.at(-1)?.ask(ticket(service));
      branch.clock.advance(1000);
    }
    return { branch, customers, clerk: await branch.staff() };
  }

  it('calls the longest wait among its services, and tells the customer and the board', async () => {
    const { branch, customers, clerk } = await withQueue('parcel_shipping', 'bill_payment', 'bill_payment');
    const { ticket: called } = await clerk.call('callNext', { counter: '3', services: ['bill_payment'] });
    expect(called?.number).toBe('B001');
    expect((await customers[1].read()).body.messages[0].reply.text).toBe('Ticket B001, please go to counter 3.');
    expect((await branch.anyone.call('board')).calls).toEqual([
      { number: 'B001', counter: '3', at: branch.clock.now(), serving: true },
    ]);
  });

  it('does not finish the ticket just called when "next" is doubled', async () => {
    const { clerk } = await withQueue('parcel_shipping', 'parcel_shipping', 'parcel_shipping');
    const twice = async (finishing?: string) =>
      (await Promise.all([1, 2].map(() => clerk.call('callNext', { counter: '1', finishing })))).map(
        (call) => call.ticket,
      );
    const first = await twice();
    const second = await twice(first[0]?.id);
    expect([...first, ...second].map((each) => each?.number)).toEqual(['P001', 'P001', 'P002', 'P002']);
    expect(await clerk.call('queue')).toMatchObject({ called: [{ number: 'P002' }], waiting: [{ number: 'P003' }] });
  });

  it('recalls a no-show, and transfers a ticket without losing its place', async () => {
    const { clerk } = await withQueue('parcel_shipping', 'bill_payment');
    const id = (await clerk.call('callNext', { counter: '1' })).ticket?.id;
    await clerk.send('actOnTicket', { action: 'recall', counter: '2' }, id).expect(409);
    await clerk.call('actOnTicket', { action: 'no_show' }, id);
    expect((await clerk.call('queue')).missed).toMatchObject([{ number: 'P001' }]);
    await clerk.call('actOnTicket', { action: 'recall', counter: '2' }, id);
    await clerk.send('actOnTicket', { action: 'transfer', service: 'constructor' }, id).expect(400);
    await clerk.call('actOnTicket', { action: 'transfer', service: 'bill_payment' }, id);
    await clerk.send('actOnTicket', { action: 'done' }, id).expect(409);
    expect((await clerk.call('callNext', { counter: '2', services: ['bill_payment'] })).ticket?.number).toBe('P001');
    expect((await clerk.call('actOnTicket', { action: 'done' }, id)).status).toBe('done');
  });
});

it('pushes the topic of a change to consoles, and only the queue to boards', async () => {
  const branch = await openBranch();
  const watch = async (event: string, cookie = '') => {
    const socket = io(branch.url, { transports: ['websocket'], extraHeaders: { cookie }, forceNew: true });
    onTestFinished(() => void socket.close());
    const topics: string[] = [];
    socket.on('changed', (topic) => topics.push(topic));
    return { topics, ok: (await socket.emitWithAck(event)).ok };
  };
  const [staff, board] = [await watch('desk:watch', (await branch.staff()).cookie), await watch('board:watch')];
  const stranger = await watch('desk:watch');
  await (await branch.customer()).ask(ticket());
  await expect.poll(() => staff.topics.toSorted(), { timeout: 60_000 }).toEqual(['conversations', 'queue']);
  await expect.poll(() => board.topics, { timeout: 60_000 }).toEqual(['queue']);
  expect(stranger).toEqual({ ok: false, topics: [] });
});
