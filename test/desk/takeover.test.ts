import { expect, it } from 'vitest';
import { scene } from '../support/stand-in-assistant.js';
import { openBranch, visit } from './branch.js';
import { webhookReceiver } from './receivers.js';

const HELP = { type: 'callStaff' } as const;

it('says so and offers a ticket when nobody has a console open', async () => {
  const branch = await openBranch();
  await branch.staff();
  await branch.pass(6 * 60);
  const { id } = await branch.customer();
  const { store, desk } = branch.services;
  expect(await store.transaction((trx) => desk.run(trx, HELP, { conversationId: id, terminalId: null }))).toMatchObject(
    {
      kind: 'staff.absent',
      followUp: 'offerTicket',
      actions: [{ type: 'staff.call' }],
    },
  );
});

it('lists calls for help first, and then the unhappiest', async () => {
  const branch = await openBranch();
  const clerk = await branch.staff();
  const ids = [];
  for (const score of [4, 1.5, 5, 3]) {
    const customer = await branch.customer();
    await customer.say(
      scene({ overallSatisfaction: { score, level: 'neutral' }, errands: score === 5 ? [HELP, HELP] : [] }),
    );
    ids.push(customer.id);
  }
  expect((await clerk.call('liveConversations')).map(({ id }) => id)).toEqual([ids[2], ids[1], ids[3], ids[0]]);
  expect((await clerk.call('overview')).callsForHelp).toBe(1);
});

it('gives a conversation to one clerk, who chats while the assistant is silent, and hands back', async () => {
  const branch = await openBranch();
  const [customer, clerk, colleague] = [
    await branch.customer(),
    await branch.staff('clerk', 'Anna'),
    await branch.staff(),
  ];
  expect((await customer.ask(HELP)).reply.notice).toBe('staff.called');
  await clerk.call('takeOver', undefined, customer.id);
  await colleague.send('takeOver', undefined, customer.id).expect(409);
  await colleague.send('sayAsClerk', { text: 'Hello' }, customer.id).expect(409);
  await clerk.call('sayAsClerk', { text: 'How can I help?' }, customer.id);
  expect((await customer.say('It is about a parcel')).reply.text).toBe('');
  expect(await colleague.call('transcript', undefined, customer.id)).toMatchObject({
    calledAt: null,
    clerk: { name: 'Anna' },
    messages: [{ type: 'turn' }, { type: 'takeover' }, { type: 'clerk' }, { turn: { emotion: { label: 'neutral' } } }],
  });
  await clerk.call('handBack', undefined, customer.id);
  expect((await customer.say('Thanks')).reply.text).toBe('You said: Thanks');
});

it('does not take a yes that was meant for the clerk as the confirmation of an order', async () => {
  const branch = await openBranch({}, { realModels: true });
  const [customer, clerk] = [await branch.customer(), await branch.staff()];
  for (const text of ['I want to top up my phone', '347 555 0182', 'TIM']) await customer.say(text);
  expect((await customer.say('20 euro')).reply.asks).toEqual(['confirm']);
  await clerk.call('takeOver', undefined, customer.id);
  await clerk.call('sayAsClerk', { text: 'Would you rather do this another day?' }, customer.id);
  await clerk.call('handBack', undefined, customer.id);
  expect((await customer.say('yes')).actions).toEqual([]);
});

it('tells the customer once when no clerk answers, and drops the call when they leave', async () => {
  const branch = await openBranch();
  const [customer, clerk] = [await branch.customer(), await branch.staff()];
  await customer.ask(HELP);
  await branch.pass(120);
  await branch.pass(120);
  expect(await customer.heard()).toEqual(['staff.busy']);
  await customer.leave();
  expect((await clerk.call('overview')).callsForHelp).toBe(0);
});

it.each(['signs out', 'walks away'])('hands back when the clerk %s', async (how) => {
  const branch = await openBranch();
  const [customer, clerk] = [await branch.customer(), await branch.staff()];
  await clerk.call('takeOver', undefined, customer.id);
  await (how === 'signs out' ? clerk.call('signOut') : branch.pass(6 * 60));
  expect(await customer.heard()).toEqual(['takeover', 'handback']);
});

it('does not count waiting for a host as being idle', async () => {
  const hostNotice = (await webhookReceiver()).settings;
  const branch = await openBranch({ connectors: { hostNotice } }, { settings: { idleSeconds: 60 } });
  const [waiting, idle] = [await branch.customer(), await branch.customer()];
  await waiting.ask(visit());
  await branch.pass(45);
  await branch.services.conversations.sweepIdle();
  expect([await waiting.heard(), await idle.heard()]).toEqual([['visit.asked'], ['idle']]);
});
