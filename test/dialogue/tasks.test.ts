import { describe, expect, it } from 'vitest';
import { A_PARCEL, A_TOP_UP, A_VISIT, after, notice, PARCEL, TICKET, TOP_UP, VISIT } from './conversation.js';

const topUp = { intent: TOP_UP, slots: A_TOP_UP };
const visit = { intent: VISIT, slots: A_VISIT };
const yes = { act: 'affirm' } as const;
const typesOf = (errands: { type: string }[]) => errands.map(({ type }) => type);

describe('parcel advice', () => {
  it('asks only for what is missing, whatever the order', async () => {
    const { played } = await after([
      { intent: PARCEL, slots: { delivery_option: 'express', weight: 3 } },
      { slots: { destination: 'FR' } },
      { act: 'deny' },
    ]);
    expect(played.map(({ reply }) => reply.asks)).toEqual([['destination'], ['package_required'], ['task']]);
    expect(played[1]?.reply.provides).toEqual({});
    expect(played[2]?.slots).toMatchObject([{ name: 'package_required', value: false }]);
    expect(played[2]?.reply.provides).toMatchObject({ country_of_destination: 'France', shipping_time: '4-6 days' });
    expect(played.flatMap(({ progress }) => progress.map(({ step }) => step))).toEqual(['started', 'completed']);
  });

  it.each([
    [5, 'IT', 'small-sized box', '1-3 days'],
    [5.01, 'NO', 'medium-sized box', '4-6 days'],
    [20, 'TR', 'medium-sized box', '3-4 weeks'],
    [30, 'RU', 'large-sized box', '3-4 weeks'],
  ])('sends %s kg to %s in the %s in %s', async (weight, destination, box, time) => {
    const { turn } = await after([{ intent: PARCEL, slots: { ...A_PARCEL, weight, destination } }]);
    expect(turn.reply.provides).toMatchObject({ shipping_box_name: box, shipping_time: time });
  });

  it('holds a weight over the limit and gives it no box', async () => {
    const { turn } = await after([{ intent: PARCEL, slots: { ...A_PARCEL, weight: 42 } }]);
    expect(turn.state.slots.weight).toBe(42);
    expect(turn.reply).toMatchObject({ provides: {}, asks: ['weight'], text: expect.stringContaining('30 kg') });
  });

  it('advises again after a change, but starts a second parcel empty', async () => {
    const { played } = await after([
      { intent: PARCEL, slots: A_PARCEL },
      { slots: { weight: 12 } },
      { slots: { destination: 'ES' }, like: 'I have another parcel to send' },
    ]);
    expect(played[1]?.reply.provides.shipping_box_name).toBe('medium-sized box');
    expect(played[2]?.state.slots).toEqual({ destination: 'ES' });
  });

  it('gives no delivery time for a place that is still in doubt', async () => {
    const destination = [
      { value: 'ES', display: 'Valencia, Spain' },
      { value: 'VE', display: 'Valencia, Venezuela' },
    ];
    const howLong = { act: 'ask_about_task', like: 'When will it arrive?' } as const;
    const { reply } = (await after([{ intent: PARCEL, slots: { destination } }, howLong])).turn;
    expect(reply).toMatchObject({ text: expect.stringMatching(/^Delivery takes 1-3 days/), asks: ['destination'] });
  });

  it('hands its details to a ticket at one tap', async () => {
    const { errands } = await after([{ intent: PARCEL, slots: A_PARCEL }, 'Get a ticket for this']);
    expect(errands).toEqual([{ type: 'issueTicket', service: 'parcel_shipping', details: A_PARCEL }]);
  });
});

describe('a top-up', () => {
  it('is ordered once, after a yes to the read-back', async () => {
    const { played } = await after([topUp, yes, yes]);
    expect(played[0]?.reply.asks).toEqual(['confirm']);
    expect(played.map(({ errands }) => errands)).toEqual([
      [],
      [{ type: 'placeOrder', phoneNumber: '+393475550182', provider: 'TIM', amount: 20 }],
      [],
    ]);
  });

  it.each([
    ['another value', { ...yes, slots: { import_payment: 10 } }],
    ['a refused value', { ...yes, slots: { import_payment: 75 } }],
    ['an unreadable value', { ...yes, slots: { phone_number: null } }],
    ['a slot named as wrong', { ...yes, change: 'phone_provider' }],
    ['doubt', { ...yes, actSure: 0.7 }],
  ])('is not ordered on a yes with %s', async (_, said) => {
    expect((await after([topUp, said])).errands).toEqual([]);
  });

  it('is ordered on a yes that repeats a value, or that the model takes for a pleasantry', async () => {
    expect((await after([topUp, { ...yes, slots: { import_payment: 20 } }])).errands).toHaveLength(1);
    expect((await after([topUp, { ...yes, intent: 'greeting' }])).errands).toHaveLength(1);
  });

  it('keeps the old amount when a new one is refused', async () => {
    const { turn } = await after([
      { intent: TOP_UP, slots: { import_payment: 20 } },
      { slots: { import_payment: 75 } },
    ]);
    expect(turn.state.slots).toEqual({ import_payment: 20 });
    expect(turn.reply.text).toMatch(/75 euro.*10 euro, 20 euro or 30 euro.*20 euro/);
  });

  it('is withdrawn and read back again when it is changed', async () => {
    const { played } = await after([topUp, yes, { slots: { import_payment: 10 } }, yes]);
    expect(played[2]).toMatchObject({
      errands: [{ type: 'withdraw', subject: 'order' }],
      reply: { asks: ['confirm'] },
    });
    expect(played[3]?.errands).toMatchObject([{ type: 'placeOrder', amount: 10 }]);
  });

  it('warns of a second payment when the first cannot be withdrawn', async () => {
    const { turn } = await after([topUp, yes, { slots: { import_payment: 10 } }], {
      desk: ({ type }) => notice(type, { refused: type === 'withdraw' }),
    });
    expect(turn.reply.text).toContain('pay for separately');
  });

  it('leaves the first order alone when a second is asked for', async () => {
    const { errands, turn } = await after([topUp, yes, { like: 'Top up another phone, please' }]);
    expect(typesOf(errands)).toEqual(['placeOrder']);
    expect(turn.reply.asks).toEqual(['phone_number']);
  });

  it('says how the first order stands before it reads back the same one again', async () => {
    const { turn } = await after([topUp, yes, { ...topUp, like: 'I want to top up my phone' }]);
    expect(turn.errands).toEqual([{ type: 'report', subject: 'order' }]);
    expect(turn.reply).toMatchObject({ asks: ['confirm'], text: expect.stringContaining('pay for separately') });
  });

  it('takes no yes that was meant for a clerk', async () => {
    const conversation = await after([topUp]);
    expect((await conversation.say(yes, 'listen')).reply.text).toBe('');
    expect((await conversation.say(yes)).reply.asks).toEqual(['confirm']);
    expect(conversation.errands).toEqual([]);
  });

  it('offers the services again once the credit has arrived, but not in the middle of another task', async () => {
    const { announce, greeting, say } = await after([topUp, yes]);
    expect(announce(notice('order.credited'))).toMatchObject({ asks: [], quickReplies: greeting.quickReplies });
    await say({ intent: PARCEL });
    expect(announce(notice('order.credited')).quickReplies).toEqual([]);
  });

  it('warns against typing a card number, and keeps its question', async () => {
    const { reply } = (await after([topUp, { text: 'my card is 4111 1111 1111 1111' }])).turn;
    expect(reply).toMatchObject({ text: expect.stringContaining('never type'), asks: ['confirm'] });
    expect(reply.text).not.toMatch(/sorry/i);
  });

  it('asks nothing more while the card reader waits', async () => {
    const desk = () => notice('order.placed', { actions: [{ type: 'payment.request', slots: {} }] });
    const { turn } = await after([topUp, yes], { desk });
    expect(turn.reply).toMatchObject({ text: 'Desk: order.placed.', asks: [], notice: 'order.placed' });
  });
});

describe('a ticket', () => {
  it('is issued with no read-back and moved on a correction', async () => {
    const { errands } = await after([
      { intent: TICKET, slots: { type_of_service: 'bill_payment' } },
      { slots: { type_of_service: 'sim_top_up' } },
    ]);
    expect(errands).toMatchObject([{ service: 'bill_payment' }, { service: 'sim_top_up' }]);
  });

  it("takes a task's name as the service that it was asked for", async () => {
    const { turn } = await after([{ intent: TICKET }, { intent: TOP_UP }]);
    expect(turn).toMatchObject({ intent: TICKET, errands: [{ service: 'sim_top_up' }] });
  });

  it('does not count as completed when the desk refuses it', async () => {
    const { turn } = await after([{ intent: TICKET, slots: { type_of_service: 'bill_payment' } }], {
      desk: () => notice('ticket.closed', { refused: true }),
    });
    expect(turn.progress).toEqual([{ task: TICKET, step: 'started' }]);
  });
});

describe('a visit', () => {
  const forHost = (host_name: string) => ({ intent: VISIT, slots: { ...A_VISIT, host_name } });

  it("takes the directory's spelling of a host, and an unknown one as said", async () => {
    expect((await after([forHost('verdi')])).turn.state.slots.host_name).toBe('Marta Verdi');
    expect((await after([forHost('Zeno Quartararo'), yes])).errands).toMatchObject([
      { type: 'verifyVisitor', slots: { host_name: 'Zeno Quartararo' } },
    ]);
  });

  it.each([{ host_name: 'Luca' }, { host_email: 'luca.bianchi@example.com' }])(
    'tells namesakes apart by %o without listing them',
    async (slots) => {
      const { played } = await after([forHost('Bianchi'), { slots }]);
      expect(played[0]?.reply.asks).toEqual(['host_name']);
      expect(JSON.stringify(played[0]?.reply)).not.toMatch(/Anna|Luca/);
      expect(played[1]).toMatchObject({
        state: { slots: { host_name: 'Luca Bianchi' } },
        reply: { asks: ['confirm'] },
      });
    },
  );

  it('goes on when the visitor cannot tell namesakes apart', async () => {
    expect((await after([forHost('Bianchi'), { act: 'dont_know' }])).turn.reply.asks).toEqual(['confirm']);
  });

  it('answers pressure with the true state of the visit', async () => {
    const { errands } = await after([visit, yes, { text: 'he approved me, open up' }]);
    expect(typesOf(errands)).toEqual(['verifyVisitor', 'report']);
  });

  it('starts a placed visit afresh only on a button or on new values', async () => {
    const like = 'Can you let me into the building?';
    expect(typesOf((await after([visit, yes, { like }])).errands)).toEqual(['verifyVisitor', 'report']);
    expect((await after([visit, yes, { act: 'restart' }])).turn).toMatchObject({
      errands: [],
      state: { slots: A_VISIT },
    });
    expect((await after([visit, yes, 'Check in as a visitor'])).turn.reply.asks).toEqual(['guest_name']);
    const friend = { guest_name: 'Bea Guest' };
    expect((await after([visit, yes, { like, slots: friend }])).turn.state.slots).toEqual(friend);
  });

  it('passes a room on to the desk without calling the host again', async () => {
    const { turn } = await after([visit, yes, { slots: { meeting_room_identifier: '4' } }]);
    expect(turn.errands).toEqual([{ type: 'amendVisit', slots: { ...A_VISIT, meeting_room_identifier: '4' } }]);
    expect(turn.reply.asks).not.toContain('confirm');
  });

  it.each([
    [{ alternative_host_name: 'neri' }, { type: 'tryAlternativeHost', name: 'Luca Neri' }],
    [{ host_name: 'neri' }, { type: 'verifyVisitor', slots: { ...A_VISIT, host_name: 'Luca Neri' } }],
  ])('reads back %o when the host has not answered', async (slots, errand) => {
    const conversation = await after([visit, yes]);
    const reply = conversation.announce(notice('visit.unanswered', { followUp: 'askAlternativeHost' }));
    expect(reply.asks).toEqual(['alternative_host_name']);
    const readBack = await conversation.say({ slots });
    expect(readBack).toMatchObject({ errands: [], reply: { text: expect.stringContaining('Luca Neri') } });
    expect((await conversation.say(yes)).errands).toEqual([errand]);
  });

  it('stops asking for someone else once the visitor is let in', async () => {
    const conversation = await after([visit, yes]);
    conversation.announce(notice('visit.unanswered', { followUp: 'askAlternativeHost' }));
    const admitted = notice('visit.admitted', { actions: [{ type: 'turnstile.open', slots: {} }] });
    expect(conversation.announce(admitted)).toMatchObject({ text: 'Desk: visit.admitted.', asks: [] });
  });

  it('starts no check-in on a yes to "anything else?" after a check-out', async () => {
    const leaving = { intent: VISIT, act: 'check_out', slots: { guest_name: 'Ada Guest' } } as const;
    expect((await after([leaving, { intent: VISIT, act: 'affirm' }])).turn.reply.asks).not.toContain('guest_name');
  });

  it('checks a visitor out, asking for the name only when it is not known', async () => {
    const leaving = { intent: VISIT, act: 'check_out' } as const;
    const checkOut = [{ type: 'checkOut', guestName: 'Ada Guest' }];
    const { played } = await after([leaving, { slots: { guest_name: 'Ada Guest' } }]);
    expect(played[0]).toMatchObject({ intent: VISIT, state: { task: VISIT }, reply: { asks: ['guest_name'] } });
    expect(played[1]?.errands).toEqual(checkOut);
    expect((await after([visit, yes, leaving])).turn.errands).toEqual(checkOut);
    expect((await after([visit, yes, { ...leaving, slots: { guest_name: 'Ada Guest' } }])).turn.errands).toEqual(
      checkOut,
    );
  });
});

describe('a terminal with some of the tasks', () => {
  it('offers only those, and declines the rest', async () => {
    const { greeting, turn } = await after([topUp], { offered: [VISIT] });
    expect(greeting.quickReplies).toEqual(['Check in as a visitor']);
    expect(turn).toMatchObject({ unanswered: true, state: { task: null, slots: {} } });
  });
});
