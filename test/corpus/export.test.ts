import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { resolveLocations } from '../../src/config/locations.js';
import { type ExportOptions, exportText } from '../../src/corpus/export/export.js';
import type { FediEntry } from '../../src/corpus/fedi/dialogue.js';
import { replay } from '../../src/corpus/index.js';
import { readUss } from '../../src/corpus/uss/read-uss.js';
import { readConversations } from '../../src/store/export-queries.js';
import { sportello } from '../support/cli.js';
import { startTestServer, type TestServer, testClock } from '../support/server.js';
import { type Scene, standInAssistant } from '../support/stand-in-assistant.js';
import { folderOf, replyOf, slotIn } from './scratch.js';

const VISIT = '👋 I am Zoë Okafor, here for bianchi on 2027-03-01, room B12';
const COMPLAINT = 'No!\tWrite to a dot b at firm dot it,\nor ask OKAFOR at zoe.o@mail.com';
const TOP_UP = 'Top up 347 552 1908 20 euro, can you ring 02 1234 5678?';
const SPOKEN = 'three four seven five five two one nine oh eight';
const HELPLINE = 'The helpline is 800 123 456.';

const SCENES: Record<string, Scene> = {
  [VISIT]: {
    intent: 'building_access',
    slots: [
      slotIn(VISIT, 'guest_name', 'Zoë Okafor'),
      slotIn(VISIT, 'host_name', 'bianchi', 'Bianchi'),
      slotIn(VISIT, 'meeting_date_and_time', '2027-03-01'),
      slotIn(VISIT, 'meeting_room_identifier', 'B12'),
    ],
    reply: replyOf('Thank you, Zoe. Anna Bianchi or Luca Bianchi?'),
  },
  [COMPLAINT]: {
    slots: [slotIn(COMPLAINT, 'host_email', 'a dot b at firm dot it', 'a.b@firm.it')],
    feedback: { reaction: 'make_aware_with_correction', error: 'ignore_request', confidence: 1 },
    satisfaction: { score: 1.8, level: 'low' },
    reply: replyOf('Sorry. I will write to a.b@firm.it.'),
  },
  [TOP_UP]: {
    slots: [
      slotIn(TOP_UP, 'phone_number', '347 552 1908', '+393475521908'),
      slotIn(TOP_UP, 'import_payment', '20 euro', 20),
      slotIn(TOP_UP, 'question', 'can you ring 02 1234 5678?'),
    ],
    evidence: [{ document: 'help', text: HELPLINE, score: 1 }],
    reply: replyOf(`For +39 3475521908? ${HELPLINE}`),
  },
  [SPOKEN]: { slots: [slotIn(SPOKEN, 'phone_number', SPOKEN, '+393475521908')], reply: replyOf('Noted.') },
};

const assistant = standInAssistant((text) => SCENES[text]);
const clock = testClock();
let server: TestServer;

beforeAll(async () => {
  server = await startTestServer({ assistant, now: clock.now });
  await server.open();
  const visit = await server.open({ profile: { name: 'Ngozi Okafor', age: 67, job: 'nurse' } });
  for (const text of [VISIT, COMPLAINT, TOP_UP]) await server.say(visit, text);
  clock.advance(1000);
  await server.say(await server.open(), SPOKEN);
});
afterAll(() => server.close());

async function exported(format: ExportOptions['format'], keepPersonal = false, since?: number) {
  const conversations = readConversations(server.services.store.db, since);
  let text = '';
  for await (const piece of exportText(conversations, { format, keepPersonal, locations: resolveLocations() })) {
    text += piece;
  }
  return text;
}

const dialogues = async () => (JSON.parse(await exported('fedi')) as FediEntry[]).map(({ dialogue }) => dialogue);

it.each(['fedi', 'uss', 'pairs'] as const)('leaves no personal value in %s', async (format) => {
  const personal = /\b(zo[eë]|okafor|ngozi|bianchi|anna|luca|firm|mail\.com|552 ?1908|1234 5678|three four)/i;
  expect(await exported(format, true)).toMatch(personal);
  expect(await exported(format)).not.toMatch(personal);
});

it('gives a value one stand-in, however and wherever it was said', async () => {
  const [visit, spoken] = await dialogues();
  const [arrival, choice, complaint, apology, topUp, readBack] = visit?.utterances ?? [];
  const [first, last = ''] = arrival?.slots[0]?.span.split(' ') ?? [];
  expect(choice?.text).toContain(`Thank you, ${first}.`);
  expect(complaint?.text).toContain(last.toUpperCase());
  expect(visit?.demographics).toEqual({ name: expect.stringContaining(last), age: '60 and 70', job: 'nurse' });
  expect(apology?.text).toContain(complaint?.slots[0]?.value);

  const phone = topUp?.slots[0];
  expect(phone?.value).toBe(`+39${phone?.span.replaceAll(' ', '')}`);
  expect(readBack?.text.replaceAll(' ', '')).toContain(phone?.value);
  expect(spoken?.utterances[0]?.text).toBe(phone?.value);
});

it('keeps every span on its words, and what is not personal as it was', async () => {
  const utterances = (await dialogues()).flatMap((dialogue) => dialogue.utterances);
  const spans = utterances.flatMap(({ text, slots }) =>
    slots.map(({ span, span_character_start_position: start }) => text.slice(start, start + span.length)),
  );
  const like = (pattern: RegExp) => expect.stringMatching(pattern);
  expect(spans).toEqual([
    like(/^[A-Z][a-z]+ [A-Z][a-z]+$/),
    like(/^[a-z]+$/),
    '2027-03-01',
    'B12',
    like(/^\w+@example\.org$/),
    like(/^347 \d{3} \d{4}$/),
    '20 euro',
    like(/^can you ring 02 \d{4} \d{4}\?$/),
    like(/^\+39347\d{7}$/),
  ]);
  expect(utterances[5]?.text).toContain(HELPLINE);
});

it('replays with every label and reply as it was stored', async () => {
  const report = await replay(folderOf({ 'all.json': await exported('fedi', true) }), { predict: assistant.predict });
  expect(report).toMatchObject({ dialogues: 2, turns: 4, skipped: [], intentAccuracy: 1, exactSlotF1: 1 });
  expect(report).toMatchObject({ emotionF1: 1, reactionF1: 1, errorAccuracy: 1, bleu: 1 });
});

it('writes USS text that tabs and line breaks do not break', async () => {
  const [visit] = readUss(join(folderOf({ 'own.txt': await exported('uss', true) }), 'own.txt'));
  expect(visit?.map(({ text, ratings }) => [text, ratings])).toEqual([
    [VISIT, [3]],
    [COMPLAINT.replace(/\s/g, ' '), [2]],
    [TOP_UP, [3]],
    ['OVERALL', [3]],
  ]);
});

it('pairs a reply that drew a complaint with the one that settled it', async () => {
  const [worse, better] = [SCENES[VISIT]?.reply?.text, SCENES[COMPLAINT]?.reply?.text];
  expect(JSON.parse(await exported('pairs', true))).toEqual({ context: [VISIT, worse, COMPLAINT], better, worse });
});

it('takes only the conversations since a time, and is valid JSON with none', async () => {
  expect(JSON.parse(await exported('fedi', false, clock.now()))).toHaveLength(1);
  expect(JSON.parse(await exported('fedi', false, clock.now() + 1))).toEqual([]);
});

it('replaces no file, and makes no store where there is none', async () => {
  const file = join(folderOf(), 'mine.json');
  writeFileSync(file, 'precious');
  const { data, databaseUrl } = server.location;
  const store = ['--data', data, ...(databaseUrl ? ['--database-url', databaseUrl] : [])];
  expect(await sportello(['export', file, ...store])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(file, 'utf8')).toBe('precious');
  expect((await sportello(['export', '--data', folderOf()])).stderr).toContain('There is no store');
});
