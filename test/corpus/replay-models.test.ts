import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { packagePath } from '../../src/config/paths.js';
import { replay } from '../../src/corpus/index.js';
import { sportello } from '../support/cli.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { folderOf } from './scratch.js';

const DIALOGUES = packagePath('test/fixtures/fedi/dialogues.json');
const FLOORS = { intentAccuracy: 0.8, slotF1: 0.65, jointGoalAccuracy: 0.4, emotionF1: 0.55, feedbackF1: 0.6 };
const WHOLE_REPLAY_MS = 600_000;

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ realModels: true });
});
afterAll(() => server.close());

it('understands recorded FEDI dialogues', { timeout: WHOLE_REPLAY_MS }, async () => {
  const { checks, dialogues, skipped } = await replay(DIALOGUES, { url: server.url, thresholds: FLOORS });
  expect({ dialogues, skipped }).toEqual({ dialogues: 60, skipped: [] });
  expect(checks.filter(({ passed }) => !passed)).toEqual([]);
});

it("gives the same report in process and over the socket, answering from a dialogue's own documents", async () => {
  const policy = 'A stolen bicycle is covered up to 750 euro, provided that it was locked.';
  const utterances = [
    { role: 'user', text: 'Is a stolen bicycle covered?', intent: 'question_answering' },
    { role: 'system', text: 'Yes, up to 750 euro.', documents: [policy] },
  ];
  const some = JSON.parse(readFileSync(DIALOGUES, 'utf8')).slice(0, 3);
  const folder = folderOf({ 'some.json': [...some, { utterances }] });
  const here = await replay(folder, { locations: { data: server.location.data } });
  expect(here).toEqual(await replay(folder, { url: server.url }));
  expect(here.documentAgreement).toBe(1);
});

it('replays an export of its own conversations without loss', async () => {
  const conversations = [
    ['I want to send a parcel to Lyon', 'It weighs 3 kg', 'Standard is fine'],
    ['I need to top up my phone', 'My number is 347 552 1908', 'Vodafone'],
  ];
  for (const texts of conversations) {
    const opened = await server.open();
    for (const text of texts) await server.say(opened, text);
  }
  const file = join(folderOf(), 'export.json');
  const { data, databaseUrl } = server.location;
  await sportello(['export', file, '--data', data, ...(databaseUrl ? ['--database-url', databaseUrl] : [])]);
  expect(readFileSync(file, 'utf8')).not.toContain('1908');
  expect(await replay(file, { url: server.url })).toMatchObject({
    turns: 6,
    skipped: [],
    intentAccuracy: 1,
    exactSlotF1: 1,
    jointGoalAccuracy: 1,
  });
});
