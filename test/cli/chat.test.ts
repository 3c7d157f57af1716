import { afterAll, beforeAll, expect, it } from 'vitest';
import { sportello } from '../support/cli.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { standInAssistant } from '../support/stand-in-assistant.js';

let server: TestServer;
beforeAll(async () => {
  const assistant = standInAssistant(() => ({
    emotion: { label: 'curious', confidence: 0.9 },
    feedback: { reaction: 'repeat_or_rephrase', error: 'ignore_question', confidence: 0.7 },
    evidence: [{ document: 'pets.md', text: 'Cats are covered.', score: 0.8 }],
    candidates: [{ text: 'Yes.', source: 'template', scores: { final: 0.25, human_vs_rand: 0.5 } }],
  }));
  server = await startTestServer({ assistant });
});
afterAll(() => server.close());

it('holds a conversation from its input, goes on after a refused line, and closes it', async () => {
  const { stdout, code } = await sportello(['chat', '--url', server.url], `one\n${'a'.repeat(2001)}\ntwo\n`);
  expect(stdout.split('\n').filter((line) => !line.startsWith('you>'))).toEqual([
    'desk> Hello.',
    'desk> You said: one',
    expect.stringContaining('Not sent'),
    'desk> You said: two',
    '(The conversation has ended.)',
    '',
  ]);
  expect(code).toBe(1);
});

it('explains a turn', async () => {
  const { stdout, code } = await sportello(['chat', '--url', server.url, '--explain'], 'cats?\n');
  for (const shown of [
    'heard=cats?',
    'curious 0.90',
    'repeat_or_rephrase',
    'pets.md: Cats are covered.',
    'final=0.25',
  ]) {
    expect(stdout).toContain(shown);
  }
  expect(code).toBe(0);
});

it('says how to start a server when none answers', async () => {
  const gone = await startTestServer();
  await gone.close();
  expect(await sportello(['chat', '--url', gone.url])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('sportello serve'),
  });
});
