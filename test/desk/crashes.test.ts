import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/config/paths.js';
import { LEASE_MS } from '../../src/desk/outbox/dispatcher.js';
import { newDevice, newTerminal } from '../support/desk.js';
import { gate } from '../support/gate.js';
import { startTestServer, testClock } from '../support/server.js';
import { newLocation, POSTGRES_URL } from '../support/store.js';
import { bearer, branchConfig, caller, customer, openBranch, ticket, topUp, visit } from './branch.js';
import { webhookReceiver } from './receivers.js';

const EVENTUALLY = { timeout: 60_000 };
const approved = (reference: string) => ({ outcome: 'approved', reference, amount: 10 });

/** A server in another process, with terminals that have card readers. `restart` kills it and starts its successor. */
async function doomedServer(yaml = {}, terminals = 1) {
  const [location, clock] = [await newLocation(), testClock()];
  onTestFinished(location.remove);
  const installer = await startTestServer({ location });
  const keys: { terminal: string; reader: string }[] = [];
  while (keys.length < terminals) {
    const { id, key } = await newTerminal(installer);
    keys.push({ terminal: key, reader: (await newDevice(installer, id, 'card_reader')).key });
  }
  await installer.close();

  const outfile = join(location.data, 'assistant.mjs');
  await build({
    entryPoints: [packagePath('test/support/stand-in-assistant.ts')],
    bundle: true,
    format: 'esm',
    outfile,
  });
  const given = { ...location, assistantModule: pathToFileURL(outfile), config: branchConfig(yaml), time: clock.now() };
  const child = fork(packagePath('test/desk/killable-server.mjs'), [JSON.stringify(given)], { execArgv: [] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [url] = await once(child, 'message');
  return {
    customer: (terminal = 0) => customer(url, keys[terminal].terminal),
    reader: (terminal: number, at: string = url) => caller(at, bearer(keys[terminal].reader)),
    async restart() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      return openBranch(yaml, { location, clock });
    },
  };
}

describe('after a hard kill', () => {
  it('the queue is whole, its numbers go on, and a time-out still falls', async () => {
    const receiver = await webhookReceiver();
    const doomed = await doomedServer({ connectors: { hostNotice: receiver.settings } });
    const guest = await doomed.customer();
    await guest.ask(visit());
    await expect.poll(guest.heard, EVENTUALLY).toEqual(['visit.asked']);
    const turns = await Promise.all(Array.from({ length: 50 }, async () => (await doomed.customer()).ask(ticket())));

    const branch = await doomed.restart();
    const clerk = await branch.staff();
    const { waiting } = await clerk.call('queue');
    expect(waiting.map(({ number }) => number)).toEqual(
      turns.map(({ reply }) => reply.provides.ticket_number).toSorted(),
    );
    expect((await (await branch.customer()).ask(ticket())).reply.provides.ticket_number).toBe('P051');
    await branch.pass(180);
    expect((await clerk.call('lobby')).pending).toMatchObject([{ reason: 'no_answer' }]);
  });

  it("a top-up caught at any step ends credited once, refunded once, or on the clerk's list", async () => {
    const STEPS = ['placed', 'claimed', 'charged', 'crediting', 'refunding', 'last attempt'] as const;
    const receiver = await webhookReceiver();
    const connector = { ...receiver.settings, attempts: 2 };
    const doomed = await doomedServer(
      { connectors: { provider: connector, refund: { ...connector, attempts: 1 } } },
      STEPS.length,
    );
    const stepOf = new Map<unknown, (typeof STEPS)[number]>();
    const isRefused = (orderId: unknown) => ['refunding', 'last attempt'].includes(stepOf.get(orderId) ?? '');
    receiver.answer = ({ type, data }) =>
      type === 'topup.credit' && stepOf.get(data.orderId) === 'last attempt' ? 422 : 'hang';

    for (const step of STEPS.toReversed()) {
      const terminal = STEPS.indexOf(step);
      const id = String((await (await doomed.customer(terminal)).ask(topUp())).actions[0].slots.order_id);
      stepOf.set(id, step);
      if (step !== 'placed') await doomed.reader(terminal).call('claimPayment');
      if (STEPS.indexOf(step) > STEPS.indexOf('charged'))
        await doomed.reader(terminal).call('reportPayment', approved(id), id);
    }
    await expect.poll(() => receiver.hooks.length, EVENTUALLY).toBe(4);

    const branch = await doomed.restart();
    receiver.answer = ({ type, data }) => (type === 'topup.credit' && isRefused(data.orderId) ? 422 : 200);
    // The reader repeats every result that it has, the one that it could not deliver among them.
    for (const [id, step] of stepOf) {
      if (STEPS.indexOf(step) >= STEPS.indexOf('charged'))
        await doomed.reader(STEPS.indexOf(step), branch.url).call('reportPayment', approved(`${id}`), `${id}`);
    }
    await branch.pass(121);

    const { recent } = await (await branch.staff()).call('orders');
    const keysOf = (type: string, id: string) =>
      new Set(
        receiver
          .of(type)
          .filter(({ data }) => data.orderId === id)
          .map((hook) => hook.id),
      ).size;
    const endings = recent.map(({ id, status, attention }) => [
      stepOf.get(id),
      [attention ?? status, keysOf('topup.credit', id), keysOf('payment.refund', id)],
    ]);
    // The ending, and how many idempotency keys the provider and the refund service have seen.
    expect(Object.fromEntries(endings)).toEqual({
      placed: ['failed', 0, 0],
      claimed: ['payment_unknown', 0, 0],
      charged: ['credited', 1, 0],
      crediting: ['credited', 1, 0],
      refunding: ['refunded', 1, 1],
      'last attempt': ['refund_unknown', 1, 1],
    });
  });
});

it.runIf(POSTGRES_URL)('ignores what a server learns after its lease has passed to another', async () => {
  const [receiver, location, stalled] = [await webhookReceiver(), await newLocation(), gate()];
  onTestFinished(location.remove);
  const yaml = { connectors: { provider: receiver.settings } };
  const [slow, other] = [await openBranch(yaml, { location }), await openBranch(yaml, { location })];
  receiver.answer = () => (receiver.hooks.length === 1 ? stalled.pass().then(() => 422) : 200);
  // The second server's clock is behind, so that it leaves the delivery to the first.
  other.clock.advance(-1);
  const id = String((await (await slow.customer()).ask(topUp())).actions[0].slots.order_id);
  const clerk = await slow.staff();
  await clerk.call('settleOrder', { outcome: 'paid' }, id);
  await stalled.reached;
  await other.pass(LEASE_MS / 1000 - 1);
  expect(receiver.hooks).toHaveLength(1);
  await other.pass(2);
  stalled.open();
  await slow.pass();
  expect((await clerk.call('orders')).recent).toMatchObject([{ status: 'credited', attention: null }]);
  expect([receiver.hooks.length, receiver.distinct('topup.credit')]).toEqual([2, 1]);
});
