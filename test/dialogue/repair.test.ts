import { describe, expect, it } from 'vitest';
import { recordedRequest } from '../../src/dialogue/outcomes/errands.js';
import {
  A_PARCEL,
  A_TOP_UP,
  after,
  notice,
  PARCEL,
  QUESTION,
  type Said,
  TICKET,
  TOP_UP,
  tasks,
  VISIT,
} from './conversation.js';

const parcel = { intent: PARCEL, slots: { destination: 'FR', weight: 3 } };
const topUp = { intent: TOP_UP, slots: A_TOP_UP };
const yes = { act: 'affirm' } as const;

describe('repair', () => {
  it('cancels a task and drops its values', async () => {
    const { turn } = await after([parcel, { act: 'cancel' }]);
    expect(turn.state).toEqual({ task: null, slots: {} });
    expect(turn.progress).toEqual([{ task: PARCEL, step: 'cancelled' }]);
  });

  it('asks before cancelling on a doubtful reading', async () => {
    const doubtful = { act: 'cancel', actSure: 0.5 } as const;
    expect((await after([parcel, doubtful, { act: 'deny' }])).turn.reply.asks).toEqual(['delivery_option']);
    expect((await after([parcel, doubtful, yes])).turn.state.task).toBeNull();
  });

  it('cancels nothing on a turn that gives a value or asks the documents', async () => {
    expect((await after([parcel, { act: 'cancel', slots: { weight: 4 } }])).turn.state.task).toBe(PARCEL);
    expect((await after([parcel, { act: 'cancel', intent: QUESTION }])).turn.state.task).toBe(PARCEL);
  });

  it('withdraws a placed order on a cancel, even from within another task', async () => {
    const { turn } = await after([
      topUp,
      yes,
      parcel,
      { act: 'cancel', intent: TOP_UP, slots: { import_payment: 20 } },
    ]);
    expect(turn.errands).toEqual([{ type: 'withdraw', subject: 'order' }]);
    expect(turn.state).toEqual({ task: PARCEL, slots: parcel.slots });
  });

  it('reports no slot for a refused amount, but does for a weight that is held over the limit', async () => {
    const { played } = await after([
      { intent: TOP_UP, slots: { phone_provider: 'TIM', import_payment: 15 } },
      { intent: PARCEL, slots: { weight: 90 } },
    ]);
    expect(played.map(({ slots }) => slots.map(({ value }) => value))).toEqual([['TIM'], [90]]);
  });

  it('starts over', async () => {
    const { turn } = await after([parcel, { act: 'restart' }]);
    expect(turn).toMatchObject({ state: { task: PARCEL }, reply: { asks: ['destination'] } });
    expect(turn.state.slots).toEqual({});
  });

  it('goes back one value at a time', async () => {
    const { played } = await after([parcel, { act: 'go_back' }, { act: 'go_back' }]);
    expect(played.map(({ reply }) => reply.asks)).toEqual([['delivery_option'], ['weight'], ['destination']]);
  });

  it('says its last reply again, however often', async () => {
    const { played } = await after([topUp, { act: 'repeat' }, { act: 'repeat' }, yes]);
    for (const again of played.slice(1, 3)) expect(again.reply.text.endsWith(played[0]?.reply.text ?? '-')).toBe(true);
    expect(played[3]?.errands).toHaveLength(1);
  });

  it.each([
    ['ask_why', /which service to book/],
    ['dont_know', /standard is the usual choice/],
    ['wait', /time|hurry|wait/],
    ['ask_capabilities', /send a parcel, top up a phone/],
    ['small_talk', /assistant|chat/],
    ['thanks', /welcome|pleasure|Glad/],
  ] as const)('answers %s and asks the pending question again', async (act, words) => {
    const { turn, enquiries } = await after([parcel, { act }]);
    expect(turn.reply).toMatchObject({ text: expect.stringMatching(words), asks: ['delivery_option'] });
    expect(turn.intent).toBe(act === 'thanks' ? 'greeting' : PARCEL);
    expect(enquiries).toEqual([]);
  });

  it('asks which part is wrong after a no, and then for that part', async () => {
    const { played } = await after([topUp, { act: 'deny' }, 'Change the amount', '10 euro']);
    expect(played[1]?.reply.quickReplies).toEqual([
      'Change the phone number',
      'Change the provider',
      'Change the amount',
    ]);
    expect(played[2]?.reply.asks).toEqual(['import_payment']);
    expect(played[3]).toMatchObject({ state: { slots: { import_payment: 10 } }, reply: { asks: ['confirm'] } });
  });

  it("takes a word of a slot's label as the part that is wrong", async () => {
    expect((await after([topUp, { act: 'deny' }, 'the provider'])).turn.reply.asks).toEqual(['phone_provider']);
  });

  it('takes a lone name for the one that it asked for', async () => {
    const { turn } = await after([{ intent: VISIT }, { slots: { alternative_host_name: 'Ada Guest' } }]);
    expect(turn.state.slots).toEqual({ guest_name: 'Ada Guest' });
  });

  it('does not take "no, 4 kg" for a no to the box', async () => {
    const { package_required: _, ...slots } = A_PARCEL;
    const { turn } = await after([
      { intent: PARCEL, slots },
      { act: 'deny', slots: { weight: 4 } },
    ]);
    expect(turn.reply.asks).toEqual(['package_required']);
  });

  it('lets the customer choose between two places of one name', async () => {
    const destination = [
      { value: 'ES', display: 'Valencia, Spain' },
      { value: 'VE', display: 'Valencia, Venezuela' },
    ];
    const { played } = await after([{ intent: PARCEL, slots: { destination } }, { slots: { destination: 'VE' } }]);
    expect(played[0]?.reply.quickReplies).toEqual(['Valencia, Spain', 'Valencia, Venezuela']);
    expect(played[1]?.understood).toMatchObject([{ display: 'Valencia, Venezuela' }]);
  });

  it.each([
    ['the second one', ['Valencia, Venezuela']],
    ['The Spanish one, please', ['Valencia, Spain']],
    ['not the Spanish one', []],
    ['the third', []],
  ])('takes "%s" among two places as %j', async (text, chosen) => {
    const destination = [
      { value: 'ES', display: 'Valencia, Spain' },
      { value: 'VE', display: 'Valencia, Venezuela' },
    ];
    const { turn } = await after([{ intent: PARCEL, slots: { destination } }, { text }]);
    expect(turn.reply.asks.includes('weight') ? turn.understood.map(({ display }) => display) : []).toEqual(chosen);
  });

  it('lets the customer choose between two likely tasks', async () => {
    const { played } = await after([{ intent: PARCEL, sure: 0.5, runnerUp: [TICKET, 0.45] }, 'Get a queue ticket']);
    expect(played[0]).toMatchObject({ state: { task: null }, reply: { quickReplies: { length: 2 } } });
    expect(played[1]?.state.task).toBe(TICKET);
  });

  it('takes two tasks in one sentence, one after the other', async () => {
    const both = { intent: PARCEL, also: TOP_UP, slots: { destination: 'FR', import_payment: 10 } };
    const { turn } = await after([both, { slots: A_PARCEL }]);
    expect(turn.reply).toMatchObject({ provides: { shipping_time: '4-6 days' }, asks: ['phone_number'] });
    expect(turn.state).toMatchObject({ task: TOP_UP, slots: { import_payment: 10 } });
  });

  it('switches task and comes back', async () => {
    const { turn } = await after([parcel, topUp, yes]);
    expect(turn).toMatchObject({ errands: [{ type: 'placeOrder' }], reply: { asks: ['delivery_option'] } });
  });

  it('does what was confirmed before it moves to the next task', async () => {
    const { turn } = await after([topUp, { ...yes, intent: PARCEL }]);
    expect(turn).toMatchObject({ errands: [{ type: 'placeOrder' }], reply: { asks: ['destination'] } });
  });

  it('trusts a value over a stray intent, and asks before a doubtful switch', async () => {
    const answer = { intent: TOP_UP, slots: { delivery_option: 'express' } };
    expect((await after([parcel, answer])).turn).toMatchObject({ intent: PARCEL, state: { task: PARCEL } });
    const { turn } = await after([parcel, { intent: TOP_UP, sure: 0.6 }]);
    expect(turn).toMatchObject({
      state: { task: PARCEL },
      reply: { text: expect.stringContaining('top up a phone?') },
    });
  });

  it('calls a person at any point, and offers a ticket when there is none', async () => {
    const desk = ({ type }: { type: string }) =>
      type === 'callStaff' ? notice('staff.away', { followUp: 'offerTicket' }) : undefined;
    const { played } = await after([parcel, 'Get a person', yes], { desk });
    expect(played[1]).toMatchObject({ errands: [{ type: 'callStaff' }], reply: { asks: ['type_of_service'] } });
    expect(played[2]?.errands).toMatchObject([{ type: 'issueTicket', service: 'parcel_shipping' }]);
    expect((await after([parcel, 'Get a person', 'No'], { desk })).turn.reply.asks).toEqual(['delivery_option']);
  });

  it.each<Said>([{ actSure: 0.5 }, { feedback: ['make_aware_without_correction', 'ignore_request'] }])(
    'does not take its leave on a goodbye with %o',
    async (doubt) => {
      const { reply } = (await after([topUp, yes, { act: 'goodbye', ...doubt }])).turn;
      expect(reply.text).not.toMatch(/bye/i);
      expect(reply.asks).toEqual(['task']);
    },
  );

  it('offers to drop a task whose first question gets a no', async () => {
    expect((await after([{ intent: TOP_UP }, { act: 'deny' }, yes])).turn.state.task).toBeNull();
  });

  it('forgets an unfinished task when the customer leaves', async () => {
    const { turn } = await after([topUp, { act: 'goodbye' }]);
    expect(turn).toMatchObject({ intent: 'greeting', state: { task: null }, reply: { asks: [] } });
  });
});

describe('signals', () => {
  it('applies a correction with an apology', async () => {
    const { turn } = await after([
      parcel,
      { slots: { weight: 13 }, feedback: ['make_aware_with_correction', 'attribute_error'] },
    ]);
    expect(turn.reply.text).toMatch(/(sorry|apolog).*13 kg/i);
  });

  it('answers "that is wrong" with the parts to choose from', async () => {
    const { turn } = await after([parcel, { feedback: ['make_aware_without_correction', 'attribute_error'] }]);
    expect(turn.reply.quickReplies).toEqual(['Change the destination', 'Change the weight']);
  });

  it('drops a task that the customer never wanted', async () => {
    const { turn } = await after([
      { intent: PARCEL },
      { feedback: ['make_aware_without_correction', 'unclear_intention'] },
    ]);
    expect(turn).toMatchObject({ state: { task: null }, reply: { asks: ['task'] } });
  });

  it('stays in the task when the customer protests at a change of topic', async () => {
    const { turn } = await after([
      parcel,
      { intent: TOP_UP, feedback: ['ask_for_clarification', 'topic_transition_error'] },
    ]);
    expect(turn).toMatchObject({ intent: PARCEL, state: { task: PARCEL }, reply: { asks: ['delivery_option'] } });
  });

  it('takes an answer for a repetition only after a failure of its own', async () => {
    const answer: Said = { slots: { delivery_option: 'express' }, feedback: ['repeat_or_rephrase', 'ignore_request'] };
    const { turn } = await after([parcel, answer]);
    expect(turn.feedback).toBeNull();
    expect(turn.reply.text).not.toMatch(/sorry|apolog/i);
    for (const failures of [[{}], [{}, {}]]) {
      expect((await after([parcel, ...failures, answer])).turn.feedback?.reaction).toBe('repeat_or_rephrase');
    }
  });

  it('does not take a plain answer for passing over an error', async () => {
    const answer: Said = {
      slots: { delivery_option: 'express' },
      feedback: ['ignore_and_continue', 'attribute_error'],
    };
    expect((await after([parcel, answer])).turn.feedback).toBeNull();
  });

  it('answers a puzzled customer with how the finished task stands, or else owns up', async () => {
    const puzzled: Said = { intent: 'out_of_scope', feedback: ['ask_for_clarification', 'conversationality'] };
    expect((await after([topUp, yes, puzzled])).turn.errands).toEqual([{ type: 'report', subject: 'order' }]);
    expect((await after([puzzled])).turn.reply.text).toContain('did not understand');
  });

  it('says that a request which the desk cannot report on is with the staff', async () => {
    const own = tasks.map((task) => (task.name === TOP_UP ? { ...task, outcome: recordedRequest } : task));
    const { turn } = await after([topUp, yes, { act: 'ask_about_task' }], { tasks: own });
    expect(turn.reply.text).toMatch(/our staff.*how it stands/);
  });

  it('offers a person to a customer who arrives angry', async () => {
    expect((await after([{ intent: TOP_UP, emotion: 'anger' }])).turn.reply.quickReplies).toContain('Get a person');
  });

  it('gives one line of care, not one a turn', async () => {
    const { played } = await after([
      { intent: PARCEL, emotion: 'sadness' },
      { ...parcel, emotion: 'sadness' },
    ]);
    expect(played.map(({ reply }) => /sorry/.test(reply.text))).toEqual([true, false]);
  });

  it('offers a person after two failures in a row, without losing the pending question', async () => {
    const { played } = await after([parcel, {}, {}]);
    expect(played.map(({ reply }) => reply.quickReplies.includes('Get a person'))).toEqual([false, false, true]);
    expect(played[2]?.reply.asks).toEqual(['delivery_option']);
  });

  it('calls a person on a yes to the offer', async () => {
    expect((await after(['blorp', 'blorp', 'Yes'])).errands).toEqual([{ type: 'callStaff' }]);
  });

  it.each([
    [2, true],
    [4, false],
  ])('offers a person to anger when satisfaction goes from 3 to %s: %s', async (satisfaction, offered) => {
    const { turn } = await after([parcel, { emotion: 'anger', satisfaction }]);
    expect(turn.reply.quickReplies.includes('Get a person')).toBe(offered);
  });
});
