import { describe, expect, it } from 'vitest';
import type { Enquiry, Finding } from '../../src/dialogue/finding.js';
import { A_TOP_UP, after, answered, PARCEL, QUESTION, TOP_UP } from './conversation.js';

const question = { text: 'so, are rabbits covered?', intent: QUESTION, question: 'are rabbits covered?' };
const parcel = { intent: PARCEL, slots: { destination: 'FR' } };
const consult = ({ exclude }: Enquiry) =>
  exclude.length > 0 ? answered('Only dogs and cats.') : answered('Rabbits are not.', 'Nor are ferrets.');

describe('a question', () => {
  it('is answered with its source and evidence', async () => {
    const { turn } = await after([question], { consult });
    expect(turn.reply).toMatchObject({ text: expect.stringContaining('Rabbits are not.'), sources: ['Pet cover'] });
    expect(turn).toMatchObject({ evidence: [{ document: 'pet.md' }], slots: [{ name: 'question' }] });
  });

  it('leads back to the task that it interrupted', async () => {
    const { turn } = await after([parcel, question], { consult });
    expect(turn).toMatchObject({ intent: QUESTION, state: { task: PARCEL }, reply: { asks: ['weight'] } });
  });

  it('is answered before a task that comes with it', async () => {
    const { turn } = await after([{ ...question, also: PARCEL }], { consult });
    expect(turn.reply).toMatchObject({ text: expect.stringContaining('Rabbits are not.'), asks: ['destination'] });
  });

  it('is declined with the offer of a person when the documents are silent', async () => {
    const { turn } = await after([question]);
    expect(turn).toMatchObject({ unanswered: true, evidence: [], reply: { quickReplies: ['Yes', 'No'] } });
  });

  it('gives the rest on "tell me more", once', async () => {
    const { played, enquiries } = await after([question, 'Tell me more', { act: 'tell_more' }], { consult });
    expect(played.map(({ reply }) => reply.text.includes('Nor are ferrets.'))).toEqual([false, true, false]);
    expect(enquiries).toHaveLength(1);
  });

  it('gets the next evidence when the answer is rejected', async () => {
    const { turn, enquiries } = await after(
      [question, { feedback: ['make_aware_without_correction', 'ignore_question'] }],
      { consult },
    );
    expect(enquiries[1]).toMatchObject({ text: question.text, exclude: ['Rabbits are not.'] });
    expect(turn.reply.text).toContain('Only dogs and cats.');
  });

  it('is not given the same passage for a remark with no question in it', async () => {
    expect((await after([question, { text: 'hm, not quite' }], { consult })).turn.reply.text).not.toContain('Rabbits');
  });

  it('gets the evidence when the customer doubts the answer', async () => {
    const { turn } = await after([question, { feedback: ['ask_for_clarification', 'factually_incorrect'] }], {
      consult: () => answered('Rabbits are not.'),
    });
    expect(turn.reply.text).toMatch(/"Pet cover".*Rabbits are not\./);
  });

  it('asks which product is meant, then puts the same question for it', async () => {
    const byProduct = ({ product }: Enquiry): Finding =>
      product ? answered(`For ${product}, ten days.`) : { kind: 'ambiguous', products: ['pet', 'home'] };
    const { played, enquiries } = await after([parcel, question, 'Home'], { consult: byProduct });
    expect(played[1]?.reply).toMatchObject({ asks: ['weight'], quickReplies: ['Pet', 'Home'] });
    expect(enquiries[1]).toMatchObject({ text: question.text, product: 'home' });
    expect(played[2]?.reply.text).toContain('For home, ten days.');
  });

  it.each([
    ['Home plus', 'home plus'],
    ['the home one, for my carpet', 'home'],
    ['for my pets', 'pet'],
  ])('takes "%s" for the product %s', async (choice, product) => {
    const ambiguous = (): Finding => ({ kind: 'ambiguous', products: ['pet', 'home', 'home plus'] });
    const { enquiries } = await after([question, choice], { consult: ambiguous });
    expect(enquiries[1]).toMatchObject({ text: question.text, product });
  });

  it('passes on earlier questions and the payment slip that it names', async () => {
    const followUp = { intent: QUESTION, slots: { type_of_bills: 'MAV' } };
    const { enquiries, turn } = await after([parcel, question, followUp], { consult });
    expect(enquiries[1]).toMatchObject({ billType: 'MAV', history: [{ text: question.text }, { role: 'system' }] });
    expect(turn.state.slots.type_of_bills).toBe('MAV');
  });

  it('is whatever the documents answer, however off topic it sounds', async () => {
    const { turn, enquiries } = await after(['when do I renew my licence'], { consult });
    expect(enquiries).toMatchObject([{ offTopic: true }]);
    expect(turn.intent).toBe(QUESTION);
    expect((await after(['when do I renew my licence'])).turn).toMatchObject({
      intent: 'out_of_scope',
      unanswered: true,
    });
  });

  it("is answered from the task's own facts first", async () => {
    const { turn, enquiries } = await after([parcel, { act: 'ask_about_task', like: 'When will it arrive?' }]);
    expect(turn.reply).toMatchObject({ text: expect.stringContaining('takes 4-6 days'), asks: ['weight'] });
    expect(enquiries).toEqual([]);
  });

  it('on a placed order goes to the desk', async () => {
    const { turn } = await after([{ intent: TOP_UP, slots: A_TOP_UP }, { act: 'affirm' }, { act: 'ask_about_task' }]);
    expect(turn.errands).toEqual([{ type: 'report', subject: 'order' }]);
  });
});

describe("a manager's fix", () => {
  it('starts the task or gives the answer that it names', async () => {
    const toTask = await after(['pacco'], { lessons: { recall: async () => ({ close: true, task: PARCEL }) } });
    expect(toTask.turn).toMatchObject({ intent: PARCEL, reply: { asks: ['destination'] } });
    const toAnswer = await after(['loo?'], {
      lessons: { recall: async () => ({ close: true, answer: 'First floor.' }) },
    });
    expect(toAnswer.turn).toMatchObject({ intent: QUESTION, reply: { text: expect.stringContaining('First floor.') } });
  });

  it('that fits loosely applies only when nothing else answers', async () => {
    const lessons = { recall: async () => ({ close: false, answer: 'First floor.' }) };
    expect((await after([question], { lessons })).turn.reply.text).toContain('First floor.');
    expect((await after([question], { lessons, consult })).turn.reply.text).toContain('Rabbits are not.');
    expect((await after([{ intent: PARCEL }], { lessons })).turn.reply.asks).toEqual(['destination']);
  });

  it('does not overrule an answer to what was asked', async () => {
    const lessons = { recall: async (text: string) => (text === '3' ? { close: true, task: TOP_UP } : undefined) };
    const { turn } = await after([parcel, { text: '3', slots: { weight: 3 } }], { lessons });
    expect(turn.state).toMatchObject({ task: PARCEL, slots: { weight: 3 } });
  });
});
