import { describe, expect, it } from 'vitest';
import { render } from '../../src/response/composer/template.js';
import {
  A_TOP_UP,
  after,
  converse,
  PARCEL,
  type Said,
  type Scenario,
  TOP_UP,
  VISIT,
} from '../dialogue/conversation.js';

const parcel = { intent: PARCEL, slots: { destination: [{ value: 'FR', display: 'France' }] } };

async function draftsFor(turns: Said[], scenario?: Scenario) {
  return (await after(turns, scenario)).turn.candidates.map(({ text }) => text);
}

describe('the composer', () => {
  it('says that it is an automated assistant, by name if it has one', () => {
    expect(converse().greeting.text).toBe("Hello. I'm an automated assistant. How can I help?");
    expect(converse({ profile: { name: 'Ada Rossi' } }).greeting.text).toMatch(/^Hello, Ada\./);
    expect(converse({ profile: { name: 'Ada Rossi', language: 'formal' } }).greeting.text).toMatch(
      /^Good day, Ada Rossi/,
    );
  });

  it('gives several drafts, each with what was understood and the next question', async () => {
    const drafts = await draftsFor([parcel]);
    expect(drafts.length).toBeGreaterThanOrEqual(3);
    for (const draft of drafts) expect(draft).toMatch(/France.*(weigh|heavy).*\?$/);
  });

  it('is briefer under stress, and stays so', async () => {
    const lengths = async (emotion: Said['emotion']) =>
      (await draftsFor([{ intent: PARCEL, emotion }, parcel])).map(({ length }) => length);
    expect(Math.max(...(await lengths('stressed')))).toBeLessThan(Math.min(...(await lengths('neutral'))));
  });

  it.each([{ age: 9 }, { age: '6 and 15' }, { age: 80 }, { language: 'terse, non-native' }])(
    'words plainly for %o',
    async (profile) => {
      for (const draft of await draftsFor([parcel], { profile })) expect(draft).toContain('kilos');
    },
  );

  it('words plainly, with the reason, on a request to clarify', async () => {
    const drafts = await draftsFor([parcel, { feedback: ['ask_for_clarification', 'conversationality'] }]);
    for (const draft of drafts) expect(draft).toMatch(/which box fits.*kilos/);
  });

  it('never answers a repeated request with the same words', async () => {
    const { played } = await after(Array.from({ length: 8 }, () => ({ intent: VISIT, emotion: 'stressed' as const })));
    for (const [index, { reply }] of played.entries()) expect(reply.text).not.toBe(played[index - 1]?.reply.text);
  });

  it('tells other sources of replies what they have to state and ask', async () => {
    const { briefs } = await after([{ intent: TOP_UP, slots: A_TOP_UP }]);
    expect(briefs[0]).toMatchObject({ mustState: ['+393475550182', 'TIM', '20 euro'], asks: [{ name: 'confirm' }] });
  });
});

describe('a template', () => {
  it('leaves out an optional part with an unknown value, and is unusable with any other', () => {
    expect(render('See {host}[ in {room}].', { host: 'Ada' })).toBe('See Ada.');
    expect(render('See {host}.', {})).toBeUndefined();
  });

  it("keeps a customer's brackets as text", () => {
    expect(render('Hi {guest}, see {host}', { guest: '{host} [$&]', host: 'Ada' })).toBe('Hi {host} [$&], see Ada');
  });

  it("does not double a value's full stop", () => {
    expect(render('With {provider}.', { provider: 'ho.' })).toBe('With ho.');
  });
});
