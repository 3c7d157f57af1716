import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Turn } from '../../src/contract/turn.js';
import type { Errand } from '../../src/dialogue/errand.js';
import { type Act, EMOTIONS, REACTIONS, SYSTEM_ERRORS } from '../../src/dialogue/labels.js';
import {
  A_TOP_UP,
  A_VISIT,
  answered,
  converse,
  notice,
  QUESTION,
  type Said,
  TOP_UP,
  tasks,
  VISIT,
} from './conversation.js';

const ACTS: Act[] = [
  ...(['inform', 'affirm', 'deny', 'cancel', 'restart', 'go_back', 'repeat', 'ask_why', 'tell_more'] as const),
  ...(['dont_know', 'wait', 'ask_capabilities', 'ask_person', 'small_talk', 'hello', 'thanks', 'goodbye'] as const),
  ...(['ask_about_task', 'check_out'] as const),
];
const VALUES: NonNullable<Said['slots']>[] = Object.entries({
  destination: ['IT', 'JP', null, ['ES', 'VE'].map((value) => ({ value, display: `Valencia, ${value}` }))],
  weight: [2, 42, null],
  delivery_option: ['express'],
  package_required: [true, false],
  phone_number: ['+393475550182', '+393335552030', null],
  phone_provider: ['TIM', 'ho.'],
  import_payment: [10, 20, 75],
  type_of_service: ['bill_payment', 'sim_top_up'],
  guest_name: ['Ada Guest', '{customer} [x]'],
  host_name: ['Verdi', 'Bianchi', 'Nobody'],
  host_email: ['luca.bianchi@example.com'],
  alternative_host_name: ['Neri', 'Luca'],
  meeting_room_identifier: ['4'],
}).flatMap(([slot, values]) => values.map((value) => ({ [slot]: value })));

const rarely = <T>(arbitrary: fc.Arbitrary<T>) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const intent = fc.constantFrom(...new Set(tasks.map((task) => task.intent)), QUESTION, 'greeting', 'out_of_scope');
const confidence = fc.constantFrom(0.35, 0.6, 0.95);

const anyTurn: fc.Arbitrary<Said> = fc.record({
  intent: fc.option(intent, { nil: undefined, freq: 2 }),
  sure: confidence,
  also: rarely(intent),
  act: fc.option(fc.constantFrom(...ACTS), { nil: undefined, freq: 2 }),
  actSure: confidence,
  slots: fc.array(fc.constantFrom(...VALUES), { maxLength: 2 }).map((slots) => Object.assign({}, ...slots)),
  change: rarely(fc.constantFrom(...tasks.flatMap((task) => task.slots.map(({ name }) => name)))),
  question: rarely(fc.constant('is it covered?')),
  emotion: rarely(fc.constantFrom(...EMOTIONS)),
  feedback: rarely(fc.tuple(fc.constantFrom(...REACTIONS), fc.constantFrom(...SYSTEM_ERRORS))),
  like: rarely(fc.constantFrom(...tasks.flatMap((task) => task.examples.slice(0, 1)))),
});
const towardsAnErrand = fc.constantFrom<Said>(
  { act: 'affirm' },
  { act: 'affirm' },
  { intent: TOP_UP, slots: A_TOP_UP },
  { intent: VISIT, slots: A_VISIT },
);
const happening = fc.record({
  followUp: fc.constantFrom(undefined, 'offerTicket' as const, 'askAlternativeHost' as const),
});
const button = fc.record({ tap: fc.nat() });
const events = fc.array(fc.oneof(anyTurn, anyTurn, towardsAnErrand, towardsAnErrand, button, happening), {
  minLength: 8,
  maxLength: 25,
});

/** The words that a read-back must have held for an errand to be allowed. */
function confirmedWords(errand: Errand): string[] | undefined {
  if (errand.type === 'placeOrder') return [errand.phoneNumber, errand.provider, `${errand.amount} euro`];
  if (errand.type === 'verifyVisitor') return [errand.slots.guest_name, errand.slots.host_name].map(String);
  return errand.type === 'tryAlternativeHost' ? [errand.name] : undefined;
}

describe('any conversation', () => {
  it('gets a fresh, well-formed reply each turn, and binds the customer only on a yes to a read-back', async () => {
    let binding = 0;
    const property = fc.asyncProperty(events, async (script) => {
      const conversation = converse({
        consult: ({ offTopic }) => (offTopic ? { kind: 'none' } : answered('Yes.', 'More.')),
      });
      let last = conversation.greeting;
      for (const event of script) {
        if ('followUp' in event) {
          last = conversation.announce(notice('news', event));
          continue;
        }
        const said = 'tap' in event ? (last.quickReplies[event.tap % last.quickReplies.length] ?? 'hm') : event;
        const { errands, ...turn } = await conversation.say(said);
        expect(Turn.safeParse({ ...turn, turnId: 't', index: 0 }).error).toBeUndefined();
        expect(turn.reply.text).not.toMatch(/^$|undefined|\{(?!customer\} \[x\])/);
        expect(turn.reply.text).not.toBe(last.text);
        expect(turn.state.slots.import_payment).not.toBe(75);

        for (const words of errands.map(confirmedWords)) {
          if (!words) continue;
          binding++;
          expect(typeof said === 'string' ? said : said.act).toMatch(/^(Yes|affirm)$/);
          expect(last.asks).toEqual(['confirm']);
          for (const word of words) expect(last.text).toContain(word);
        }
        last = turn.reply;
      }
      expect(JSON.stringify(conversation.memory()).length).toBeLessThan(6000);
    });
    await fc.assert(property, { seed: 20270102, numRuns: 200 });
    expect(binding).toBeGreaterThan(30);
  });
});
