import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { signedIn } from '../support/desk.js';
import { startTestServer, type TestServer, testClock } from '../support/server.js';
import { type Scene, standInAssistant } from '../support/stand-in-assistant.js';

const feedback = { reaction: 'make_aware_without_correction', error: 'unclear_intention', confidence: 0.9 };
const SCENES: Record<string, Scene> = {
  'where is the toilet': { unanswered: true },
  'where are the toilets, please': { unanswered: true },
  'do you sell bicycles': { unanswered: true },
  'that is not what I meant': {
    feedback,
    emotion: { label: 'anger', confidence: 1 },
    satisfaction: { score: 1, level: 'low' },
  },
  parcel: { progress: [{ task: 'parcel_choice', step: 'started' }] },
  ticket: {
    progress: [{ task: 'request_ticket', step: 'completed' }],
    errands: [{ type: 'issueTicket', service: 'bill_payment', details: {} }],
  },
};
const clock = testClock();
let server: TestServer;
let cookie: string;
let leaver: string;

const get = async (path: string) => (await server.http.get(`/v1/staff/${path}`).set('Cookie', cookie).expect(200)).body;
const post = (path: string, body: object) => server.http.post(`/v1/staff/${path}`).set('Cookie', cookie).send(body);
const reviewTexts = async () => (await get('review')).groups.map((group) => group.map(({ text }) => text).sort());

beforeAll(async () => {
  server = await startTestServer({ assistant: standInAssistant((text) => SCENES[text]), now: clock.now });
  ({ cookie } = await signedIn(server, 'manager'));
  for (const text of ['where is the toilet', 'where are the toilets, please', 'do you sell bicycles', 'ticket']) {
    await server.say(await server.open(), text);
  }
  const conversation = await server.open();
  leaver = conversation.id;
  for (const text of ['parcel', 'that is not what I meant']) await server.say(conversation, text);
  await server.http.delete(`/v1/conversations/${leaver}`).auth(conversation.token, { type: 'bearer' });
  clock.advance(90_000);
  await post('queue/next', { counter: '1' }).expect(200);
});
afterAll(() => server.close());

it('sums up the day', async () => {
  const insights = await get('insights');
  expect(insights).toMatchObject({
    turns: 6,
    tasks: [
      { task: 'parcel_choice', completed: 0, abandoned: 1 },
      { task: 'request_ticket', completed: 1, abandoned: 0 },
    ],
    waits: [{ service: 'bill_payment', tickets: 1, meanSeconds: 90, maxSeconds: 90 }],
    satisfaction: [
      { from: Date.parse('2027-03-01T09:00Z'), to: Date.parse('2027-03-01T10:00Z'), turns: 6, mean: 16 / 6 },
    ],
    emotions: [
      { label: 'neutral', count: 5 },
      { label: 'anger', count: 1 },
    ],
    errors: [{ label: 'unclear_intention', count: 1 }],
  });
  expect(insights.unanswered).toHaveLength(3);
  expect((await get('insights?from=2027-02-01&to=2027-02-28')).turns).toBe(0);
});

it.each([
  'by=abandoned&value=parcel_choice',
  'by=emotion&value=anger',
  'by=error&value=unclear_intention',
  `by=satisfaction&value=${Date.parse('2027-03-01T09:00Z')}`,
])('leads from %s to its transcript', async (figure) => {
  expect((await get(`insights/conversations?${figure}`))[0].conversationId).toBe(leaver);
});

it('leads from a wait to the conversation that took the ticket', async () => {
  expect(await get('insights/conversations?by=wait&value=bill_payment')).toMatchObject([{ text: 'ticket' }]);
});

it('groups turns by meaning, and lists the request that feedback was about', async () => {
  const groups = await reviewTexts();
  expect(groups[0]).toEqual(['where are the toilets, please', 'where is the toilet']);
  expect(groups.slice(1).sort()).toEqual([['do you sell bicycles'], ['parcel']]);
});

it('takes fixed turns off the list, and puts them back when the fix is undone', async () => {
  const [turns] = (await get('review')).groups;
  const { body: fix } = await post('fixes', { text: turns[0].text, answer: 'Behind the lifts.', turns }).expect(201);
  expect(await reviewTexts()).toHaveLength(2);
  await server.http.delete(`/v1/staff/fixes/${fix.id}`).set('Cookie', cookie).expect(204);
  expect(await reviewTexts()).toHaveLength(3);
  expect(await get('fixes')).toEqual([]);
});

it('dismisses turns, passing over any that are gone', async () => {
  const [turns] = (await get('review')).groups;
  await post('review/dismissals', { turns: [...turns, { conversationId: 'gone', position: 1 }] }).expect(204);
  expect(await reviewTexts()).toHaveLength(2);
});

it.each([{ task: 'no_such_task' }, {}, { task: 'request_ticket', answer: 'Both.' }])(
  'refuses the fix %o',
  async (fix) => {
    await post('fixes', { text: 'anything', ...fix }).expect(400);
  },
);

it('brings a fix to another server on the same store', async () => {
  await post('fixes', { text: 'is there wifi here?', answer: 'Yes.' }).expect(201);
  const other = await startTestServer({ location: server.location });
  await vi.waitFor(async () =>
    expect(await other.services.fixes.recall('do you have wifi?')).toMatchObject({ answer: 'Yes.' }),
  );
  await other.close();
});
