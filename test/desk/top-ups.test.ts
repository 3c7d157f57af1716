import { describe, expect, it } from 'vitest';
import { newDevice, newTerminal } from '../support/desk.js';
import { bearer, caller, openBranch, ticket, topUp } from './branch.js';
import { webhookReceiver } from './receivers.js';

const APPROVED = { outcome: 'approved', reference: 'R1', amount: 10 };
const WITHDRAW = { type: 'withdraw', subject: 'order' } as const;

/** A customer who has ordered at a terminal with a card reader. */
async function atReader(connect: string[] = ['provider', 'refund'], patience = {}) {
  const receiver = await webhookReceiver();
  const connector = { ...receiver.settings, attempts: 3, ...patience };
  const branch = await openBranch({ connectors: Object.fromEntries(connect.map((name) => [name, connector])) });
  const terminal = await newTerminal(branch);
  const reader = caller(branch.url, bearer((await newDevice(branch, terminal.id, 'card_reader')).key));
  const [customer, clerk] = [await branch.customer(terminal.key), await branch.staff()];
  const turn = await customer.ask(topUp(), 'confirm');
  const id = String(turn.actions[0].slots.order_id);
  return {
    ...{ receiver, branch, terminal, reader, customer, clerk, turn, id },
    async report(result: object = APPROVED) {
      await reader.call('reportPayment', result, id);
      await branch.pass();
    },
    order: async () => (await clerk.call('orders')).recent.find((order) => order.id === id),
    acted: () => ({ credits: receiver.distinct('topup.credit'), refunds: receiver.distinct('payment.refund') }),
  };
}

describe('a top-up by card', () => {
  it('is paid, credited and told, with every step recorded', async () => {
    const { turn, reader, report, order, customer, receiver, id } = await atReader();
    expect(turn.actions.map(({ type }) => type)).toEqual(['order.placed', 'payment.request']);
    expect(turn.reply.provides.outcome_operation).toBe('Please tap or insert your card at the reader to pay €10.');
    expect((await reader.call('claimPayment')).payment).toMatchObject({ orderId: id, amount: 10, currency: 'EUR' });
    await report();
    expect(receiver.hooks).toMatchObject([
      { data: { orderId: id, phoneNumber: '+393331234567', provider: 'TIM', amount: 10 } },
    ]);
    expect((await order())?.steps.map(({ step }) => step)).toEqual(['placed', 'claimed', 'paid', 'credited']);
    expect(await customer.heard()).toEqual(['order.paid', 'order.credited']);
  });

  it('is charged and credited once through a retried turn, a second order, racing claims and doubled results', async () => {
    const { customer, reader, report, clerk, receiver } = await atReader();
    await customer.ask(topUp(), 'confirm');
    expect(await customer.ask(topUp())).toMatchObject({ actions: [], reply: { notice: 'order.busy' } });
    const claims = await Promise.all([1, 2, 3].map(() => reader.call('claimPayment')));
    expect(claims.filter(({ payment }) => payment)).toHaveLength(1);
    await Promise.all([report(), report(), report()]);
    await report({ outcome: 'declined' });
    expect((await clerk.call('orders')).recent).toMatchObject([{ status: 'credited' }]);
    expect(receiver.hooks).toHaveLength(1);
  });

  it("takes a result only from its own terminal's card reader", async () => {
    const { branch, terminal, customer, id, order } = await atReader();
    const statusWith = async (key: string) =>
      (await caller(branch.url, bearer(key)).send('reportPayment', APPROVED, id)).status;
    const scanner = await newDevice(branch, terminal.id, 'pass_scanner');
    const elsewhere = await newDevice(branch, (await newTerminal(branch)).id, 'card_reader');
    expect(await Promise.all([customer.token, terminal.key, scanner.key, elsewhere.key].map(statusWith))).toEqual([
      401, 403, 403, 404,
    ]);
    expect((await order())?.status).toBe('placed');
  });

  it('fails when the card is declined', async () => {
    const { report, order, customer, acted } = await atReader();
    await report({ outcome: 'declined' });
    expect(await order()).toMatchObject({ status: 'failed', attention: null });
    expect([await customer.heard(), acted()]).toEqual([['order.declined'], { credits: 0, refunds: 0 }]);
  });

  it('cannot be cancelled once the reader has it', async () => {
    const { reader, customer } = await atReader();
    await reader.call('claimPayment');
    expect((await customer.ask(WITHDRAW)).reply.notice).toBe('order.tooLate');
  });

  it('is not left on the reader for the next customer', async () => {
    const { reader, customer } = await atReader();
    await customer.leave();
    expect((await reader.call('claimPayment')).payment).toBeNull();
  });

  it("does not ask for a card while the reader still holds the last customer's payment", async () => {
    const { branch, terminal, reader, customer, report } = await atReader();
    await reader.call('claimPayment');
    await customer.leave();
    const next = await branch.customer(terminal.key);
    expect(await next.ask(topUp(5))).toMatchObject({ actions: [], reply: { notice: 'order.readerBusy' } });
    await report({ outcome: 'declined' });
    expect((await next.ask(topUp(5))).actions.at(-1)?.type).toBe('payment.request');
  });
});

describe('a fault at the reader', () => {
  it.each(['cancelled', 'timed out'])('refunds once a charge that comes after the order was %s', async (how) => {
    const { branch, customer, report, order, acted } = await atReader();
    await (how === 'cancelled' ? customer.ask(WITHDRAW) : branch.pass(121));
    await Promise.all([report(), report()]);
    await report();
    expect([(await order())?.status, acted()]).toEqual(['refunded', { credits: 0, refunds: 1 }]);
    expect((await customer.heard()).slice(-2)).toEqual(['order.refunding', 'order.refunded']);
  });

  it("puts a reader's silence on the clerk's list, and credits the charge if it comes late", async () => {
    const { branch, reader, clerk, customer, report, order, acted } = await atReader();
    await reader.call('claimPayment');
    await branch.pass(121);
    expect((await clerk.call('orders')).attention).toMatchObject([{ attention: 'payment_unknown' }]);
    expect(await customer.heard()).toEqual(['order.paymentUnknown']);
    await report();
    expect([await order(), acted()]).toMatchObject([
      { status: 'credited', attention: null },
      { credits: 1, refunds: 0 },
    ]);
  });

  it.each([
    ['paid', 'credited', { credits: 1, refunds: 0 }],
    ['cancelled', 'refunded', { credits: 0, refunds: 1 }],
  ])('acts once on a late charge that a clerk had marked as %s', async (outcome, status, effects) => {
    const { branch, reader, clerk, report, order, acted, id } = await atReader();
    await reader.call('claimPayment');
    await branch.pass(121);
    await clerk.call('settleOrder', { outcome }, id);
    await report();
    await report();
    expect([(await order())?.status, acted()]).toEqual([status, effects]);
  });

  it.each([
    ['paid', 1],
    ['cancelled', 0],
  ])('after a clerk has marked an order as %s, makes %s requests of a late decline', async (outcome, count) => {
    const { branch, reader, clerk, report, id } = await atReader();
    await reader.call('claimPayment');
    await branch.pass(121);
    await clerk.call('settleOrder', { outcome }, id);
    await report({ outcome: 'declined' });
    await report({ outcome: 'declined' });
    const denial = { kind: 'payment_denied', details: { order_id: id, import_payment: 10 } };
    expect(await clerk.call('requests')).toMatchObject(Array(count).fill(denial));
  });

  it('refunds a second charge, and keeps the first', async () => {
    const { report, receiver, acted } = await atReader();
    for (const reference of ['R1', 'R2', 'R2', 'R1']) await report({ ...APPROVED, reference });
    expect(acted()).toEqual({ credits: 1, refunds: 1 });
    expect(receiver.of('payment.refund')[0].data.paymentReference).toBe('R2');
  });

  it('refunds a charge of the wrong amount', async () => {
    const { report, receiver, order } = await atReader();
    await report({ ...APPROVED, amount: 100 });
    expect(receiver.hooks).toMatchObject([{ type: 'payment.refund', data: { amount: 100 } }]);
    expect((await order())?.status).toBe('failed');
  });

  it('refunds one charge once, though it is reported with two amounts', async () => {
    const { report, acted } = await atReader();
    for (const amount of [100, 10]) await report({ ...APPROVED, amount });
    expect(acted()).toEqual({ credits: 0, refunds: 1 });
  });

  it('tells staff when it refunds the only charge of an order that a clerk had marked as paid', async () => {
    const { branch, reader, clerk, report, id } = await atReader();
    await reader.call('claimPayment');
    await branch.pass(121);
    await clerk.call('settleOrder', { outcome: 'paid' }, id);
    await report({ ...APPROVED, amount: 20 });
    expect(await clerk.call('requests')).toMatchObject([{ kind: 'payment_denied' }]);
  });
});

describe('a fault at the provider', () => {
  it('is retried under one key, after a pause that grows', async () => {
    const { branch, receiver, report, order, acted } = await atReader();
    receiver.answer = () => (['drop', 503] as const)[receiver.hooks.length - 1] ?? 200;
    await report();
    const attemptsAfter = async (seconds: number) => branch.pass(seconds).then(() => receiver.hooks.length);
    expect([await attemptsAfter(1), await attemptsAfter(1), await attemptsAfter(3), await attemptsAfter(1)]).toEqual([
      1, 2, 2, 3,
    ]);
    expect([(await order())?.status, acted()]).toEqual(['credited', { credits: 1, refunds: 0 }]);
  });

  it('ends in one refund when the provider refuses', async () => {
    const { receiver, report, customer, order, acted } = await atReader();
    receiver.answer = ({ type }) => (type === 'topup.credit' ? 422 : 200);
    await report();
    expect([(await order())?.status, acted()]).toEqual(['refunded', { credits: 1, refunds: 1 }]);
    expect(await customer.heard()).toEqual(['order.paid', 'order.refunding', 'order.refunded']);
  });

  it.each(['hang', 500, 202, 302] as const)("ends on the clerk's list, with no refund, after %s", async (fault) => {
    const patience = fault === 'hang' ? { timeoutSeconds: 0.05 } : {};
    const { branch, receiver, report, clerk, customer, acted, id } = await atReader(undefined, patience);
    receiver.answer = () => fault;
    await report();
    for (const seconds of [2, 4, 600]) await branch.pass(seconds);
    expect((await clerk.call('orders')).attention).toMatchObject([{ status: 'paid', attention: 'credit_unknown' }]);
    expect([(await customer.heard()).at(-1), acted().refunds]).toEqual(['order.unconfirmed', 0]);
    const failures = await clerk.call('failures');
    expect(failures).toMatchObject([{ kind: 'topup.credit', attempts: 3, about: '+393331234567' }]);

    await clerk.call('settleOrder', { outcome: 'credited' }, id);
    await clerk.send('settleOrder', { outcome: 'refunded' }, id).expect(409);
    await clerk.call('dismissFailure', undefined, failures[0].id);
    expect(await clerk.call('overview')).toMatchObject({ failures: 0, ordersNeedingAttention: 0 });
  });

  it.each([
    [[], 200, 'credit_by_hand'],
    [['provider'], 200, 'refund_by_hand'],
    [['provider', 'refund'], 422, 'refund_by_hand'],
    [['provider', 'refund'], 500, 'refund_unknown'],
  ])(
    "with connectors %j and a refund answered %i, ends on the clerk's list as %s",
    async (connect, refund, attention) => {
      const { receiver, report, clerk } = await atReader(connect, { attempts: 1 });
      receiver.answer = ({ type }) => (type === 'topup.credit' ? 422 : refund);
      await report();
      expect((await clerk.call('orders')).attention).toMatchObject([{ attention }]);
    },
  );
});

describe('a top-up with no card reader', () => {
  it('goes to the counter, where a second one is totalled on the same ticket', async () => {
    const branch = await openBranch();
    const [customer, clerk] = [await branch.customer(), await branch.staff()];
    expect((await customer.ask(topUp(10))).actions.map(({ type }) => type)).toEqual(['order.placed', 'ticket.issued']);
    const second = await customer.ask(topUp(20));
    expect(second.actions).toMatchObject([
      { type: 'order.placed', slots: { import_payment: 20, phone_provider: 'TIM' } },
    ]);
    expect(second.reply.text).toContain('€30 in all at the counter with ticket T001');

    const called = (await clerk.call('callNext', { counter: '1' })).ticket;
    expect(called?.due).toBe(30);
    await clerk.send('callNext', { counter: '1', finishing: called?.id }).expect(409);
    for (const { id } of called?.orders ?? []) {
      await clerk.send('settleOrder', { outcome: 'credited' }, id).expect(409);
      for (const outcome of ['paid', 'paid', 'credited']) await clerk.call('settleOrder', { outcome }, id);
    }
    expect(await clerk.call('actOnTicket', { action: 'done' }, called?.id)).toMatchObject({ due: 0 });
  });

  it('is credited once by the provider when two clerks mark it as paid', async () => {
    const receiver = await webhookReceiver();
    const branch = await openBranch({ connectors: { provider: receiver.settings } });
    const id = String((await (await branch.customer()).ask(topUp())).actions[0].slots.order_id);
    await Promise.all([1, 2].map(async () => (await branch.staff()).call('settleOrder', { outcome: 'paid' }, id)));
    await branch.pass();
    expect(receiver.hooks).toHaveLength(1);
  });

  it('takes its own ticket with it when cancelled, and leaves a ticket for something else', async () => {
    const branch = await openBranch();
    const [one, other] = [await branch.customer(), await branch.customer()];
    await other.ask(ticket());
    for (const customer of [one, other]) for (const errand of [topUp(), WITHDRAW]) await customer.ask(errand);
    expect((await (await branch.staff()).call('queue')).waiting).toMatchObject([{ number: 'P001', due: 0 }]);
  });

  it('is cancelled when its ticket expires', async () => {
    const branch = await openBranch();
    await (await branch.customer()).ask(topUp());
    await branch.pass(4 * 3600);
    expect((await (await branch.staff()).call('orders')).recent).toMatchObject([{ status: 'cancelled' }]);
  });
});
