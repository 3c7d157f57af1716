import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Prediction } from '../../src/contract/prediction.js';
import { type ReplayOptions, replay } from '../../src/corpus/index.js';
import { sportello } from '../support/cli.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { type Scene, standInAssistant } from '../support/stand-in-assistant.js';
import { folderOf, replyOf, slotIn } from './scratch.js';

const PARCEL = 'parcel_choice';
const [TO_OSLO, WEIGHT, QUESTION] = ['Send it to Oslo', 'No, 2 kg <b>&</b>', 'Is theft covered?'];
const POLICY = 'Theft is covered up to 500 euro.';
const spans = (span_type: string, span: string) => [{ span_type, span }];

const parcel = {
  demographics: { age: '60 and 70' },
  utterances: [
    { role: 'user', text: TO_OSLO, intent: PARCEL, emotion: 'neutral', slots: spans('destination', 'Oslo') },
    { role: 'system', text: 'So 20 kg?', error_type: 'attribute_error' },
    {
      role: 'user',
      text: WEIGHT,
      intent: PARCEL,
      emotion: 'anger',
      slots: spans('weight', '2 kg'),
      user_reaction_type: 'make_aware_with_correction',
    },
    { role: 'system', text: 'You need a small box.', slots: spans('shipping_box_name', 'small box') },
  ],
};
const question = {
  utterances: [
    { role: 'user', text: QUESTION, intent: 'question_answering' },
    { role: 'system', text: POLICY, documents: [POLICY] },
  ],
};

const RIGHT: Record<string, Scene> = {
  [TO_OSLO]: {
    intent: PARCEL,
    slots: [slotIn(TO_OSLO, 'destination', 'to Oslo')],
    state: { task: PARCEL, slots: { destination: 'NO' } },
  },
  [WEIGHT]: {
    intent: PARCEL,
    slots: [slotIn(WEIGHT, 'weight', '2 kg')],
    state: { task: PARCEL, slots: { destination: 'NO', weight: 2 } },
    progress: [{ task: PARCEL, step: 'completed' }],
    emotion: { label: 'anger', confidence: 1 },
    feedback: { reaction: 'make_aware_with_correction', error: 'attribute_error', confidence: 1 },
    reply: replyOf('You need a small box.', { provides: { shipping_box_name: 'small box' } }),
  },
  [QUESTION]: {
    intent: 'question_answering',
    evidence: [{ document: 'document 1', text: POLICY, score: 1 }],
    reply: replyOf(POLICY),
  },
};

/** Replays against an assistant that is right, but for `slips`. */
function replayWith(
  slips: Record<string, Scene>,
  options: ReplayOptions = {},
  dialogues: object[] = [parcel, question],
) {
  const { predict } = standInAssistant((text) => ({ ...RIGHT[text], ...slips[text] }));
  return replay(folderOf({ 'all.json': dialogues }), { predict, ...options });
}

describe('scoring', () => {
  it('gives full marks for right predictions, though a span is wider', async () => {
    const { tasks, confusions, ...figures } = await replayWith({});
    const short = Object.entries(figures).filter(([, figure]) => typeof figure === 'number' && figure < 1);
    expect(short).toEqual([['exactSlotF1', 0.5]]);
    expect(figures).toMatchObject({ dialogues: 2, turns: 3, success: 1, documentAgreement: 1, failures: [] });
    expect(tasks.question_answering).toMatchObject({ turns: 1, inform: 1, jointGoalAccuracy: null });
  });

  it.each<[string, Record<string, Scene>, object]>([
    ['a missed span', { [WEIGHT]: { slots: [] } }, { slotAccuracy: 0.5, jointGoalAccuracy: 0.5, inform: 0.5 }],
    [
      'a value that was forgotten',
      { [WEIGHT]: { state: { task: PARCEL, slots: { weight: 2 } } } },
      { slotAccuracy: 1, jointGoalAccuracy: 0.5 },
    ],
    ['a task that never ends', { [WEIGHT]: { progress: [] } }, { inform: 1, success: 0.5 }],
    ['advice that was not given', { [WEIGHT]: { reply: replyOf('Fine.') } }, { inform: 1, success: 0.5 }],
    ['a missed complaint', { [WEIGHT]: { feedback: null } }, { feedbackF1: 0, reactionF1: 0, errorAccuracy: 0 }],
    ['a wrong number', { [QUESTION]: { reply: replyOf(POLICY.replace('500', '900')) } }, { documentAgreement: 0 }],
    ['a declined question', { [QUESTION]: { evidence: [] } }, { documentAgreement: 0, inform: 0.5 }],
  ])('takes marks for %s', async (_slip, slips, figures) => {
    expect(await replayWith(slips)).toMatchObject(figures);
  });

  it("passes on the history, the profile, the switches and a dialogue's own documents", async () => {
    const asked: Prediction[] = [];
    const predict = (prediction: Prediction) => {
      asked.push(prediction);
      return standInAssistant().predict(prediction);
    };
    await replayWith({}, { predict, without: ['emotion'] });
    await replayWith({}, { predict, ownDocuments: false }, [question]);
    expect(asked.map(({ documents }) => documents)).toEqual([[], [], [POLICY], []]);
    expect(asked[1]).toMatchObject({
      history: [{ text: TO_OSLO }, { role: 'system' }],
      profile: { age: '60 and 70' },
      without: ['emotion'],
    });
  });

  it('scores only the last turn of a flat sample, and leaves out a turn that a server would refuse', async () => {
    const flat = { context: `<user> Hello <system> Yes? <user> ${TO_OSLO}`, intent: PARCEL };
    const report = await replayWith({}, {}, [flat, { utterances: [{ role: 'user', text: ' ' }] }]);
    expect(report).toMatchObject({ turns: 1, intentAccuracy: 1, jointGoalAccuracy: null, inform: null });
    expect(report.skipped).toEqual([{ name: expect.stringMatching(/#2, utterance 1$/), reason: expect.any(String) }]);
  });

  it('fails a threshold on what was not measured, and refuses one that is mistyped', async () => {
    const { checks, passed } = await replayWith({}, { thresholds: { bleu: 0.9, 'no_such_task.slotF1': 0 } });
    expect([passed, ...checks.map((check) => check.passed)]).toEqual([false, true, false]);
    await expect(replayWith({}, { thresholds: { blue: 0.9 } })).rejects.toThrow('blue is no metric');
    await expect(replayWith({}, { thresholds: { bleu: 90 } })).rejects.toThrow('from 0 to 1');
  });
});

describe('sportello replay --url', () => {
  let server: TestServer;
  beforeAll(async () => {
    const script = (text: string) => ({ ...RIGHT[text], ...(text === WEIGHT && { intent: 'out_of_scope' }) });
    server = await startTestServer({ assistant: standInAssistant(script) });
  });
  afterAll(() => server.close());

  it('names a bad file, carries on, and prints nothing but JSON', async () => {
    const folder = folderOf({ 'bad.json': '{', 'good.json': parcel });
    const { code, stdout, stderr } = await sportello(['replay', folder, '--url', server.url, '--json']);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ intentAccuracy: 0.5, failures: [{ utterance: 3, text: WEIGHT }] });
    expect(stderr).toMatch(/Left out .*bad\.json: is not JSON.*1\/1 dialogues/s);
  });

  it('exits with 1 below a threshold, and writes reports in which what users typed stays text', async () => {
    const folder = folderOf({ 'good.json': parcel });
    const [junit, html] = [join(folder, 'out/r.xml'), join(folder, 'out/r.html')];
    const flags = ['--min', 'intentAccuracy=0.9', '--min', 'slotF1=0.9', '--junit', junit, '--html', html];
    const { code, stdout } = await sportello(['replay', folder, '--url', server.url, ...flags]);
    expect(code).toBe(1);
    expect(stdout).toContain('MISSED: intentAccuracy is 0.500');
    expect(readFileSync(junit, 'utf8')).toContain('tests="3" failures="1"');
    expect(readFileSync(html, 'utf8')).toContain('No, 2 kg &lt;b&gt;&amp;&lt;/b&gt;');
  });
});
