import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { resolveLocations } from '../../src/config/locations.js';
import type { FediEntry } from '../../src/corpus/fedi/dialogue.js';
import { readFedi } from '../../src/corpus/fedi/read-fedi.js';
import { type SynthesisOptions, synthesize } from '../../src/corpus/synthesis/synthesize.js';
import type { ChatMessage } from '../../src/response/sources/chat-client.js';
import { sportello } from '../support/cli.js';
import { folderOf } from './scratch.js';

const listed = (prompt: string) => prompt.match(/^\d+\. .*/gm) ?? [];

/** What a model that follows its instructions would write. */
function obediently(prompt: string): object {
  const items = listed(prompt);
  if (prompt.includes('{"scenarios"')) return { scenarios: items.map((item) => item.slice(3)) };
  if (prompt.includes('{"annotations"')) {
    const intent = /and otherwise (\w+)/.exec(prompt)?.[1];
    const slots = intent === 'parcel_choice' ? { destination: 'Oslo' } : {};
    return {
      annotations: items.map((item) => ({ intent, emotion: 'neutral', slots: /Oslo/.test(item) ? slots : {} })),
    };
  }
  const mishaps = items.flatMap((_, at) => [
    { role: 'system', text: 'Wrong.', scenario: at + 1 },
    { role: 'user', text: 'No!' },
  ]);
  return {
    story: 'A gift.',
    turns: [{ role: 'user', text: 'To Oslo' }, ...mishaps, { role: 'system', text: 'Done.' }],
  };
}

/** A chat endpoint on loopback. `spoil` may change each answer. */
async function startModel(spoil = (answer: string, _messages: ChatMessage[]) => answer) {
  const calls: ChatMessage[][] = [];
  const server = createServer(async (request, response) => {
    const { messages } = (await json(request)) as { messages: ChatMessage[] };
    calls.push(messages);
    const answer = `\`\`\`json\n${JSON.stringify(obediently(messages[0]?.content ?? ''))}\n\`\`\``;
    response.end(JSON.stringify({ choices: [{ message: { content: spoil(answer, messages) } }] }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const endpoint = { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, model: 'writer' };
  const defaults = { count: 1, tasks: ['parcel_choice'], errors: 0, retries: 2, seed: 1, tell: () => {} };
  const run = (folder: string, options: Partial<SynthesisOptions> = {}) =>
    synthesize(folder, { endpoint, locations: resolveLocations(), ...defaults, ...options });
  return { calls, run, url: endpoint.url };
}

const entriesIn = (folder: string): FediEntry[] =>
  readdirSync(folder).flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));

it('writes a dialogue with three errors and each version with one fewer, marked as model-labelled', async () => {
  const folder = folderOf();
  await (await startModel()).run(folder, { errors: 3 });
  const entries = entriesIn(folder);
  const errors = entries.map(({ dialogue }) => dialogue.utterances.filter(({ error_type }) => error_type).length);
  expect(errors).toEqual([3, 2, 1, 0]);
  const [request, mistake, reaction] = entries[0]?.dialogue.utterances ?? [];
  expect(request?.slots).toEqual([{ span_type: 'destination', span: 'Oslo', span_character_start_position: 3 }]);
  expect(reaction?.user_reaction_type).toBe(mistake?.error_scenario?.user_reaction_type);
  expect(entries[0]?.provenance).toEqual({ labels: 'model-labelled', model: 'writer' });
  expect(readFedi(folder).recordings).toHaveLength(4);
});

it("gives a question one of the operator's documents, and records it with the answer", async () => {
  const [folder, documents] = [folderOf(), folderOf({ 'hours.txt': 'We open at nine.' })];
  const { calls, url } = await startModel();
  const flags = ['--url', url, '--model', 'writer', '--count', '1', '--tasks', 'question_answering'];
  expect(await sportello(['synthesize', folder, ...flags, '--documents', documents])).toMatchObject({ code: 0 });
  expect(calls[0]?.[0]?.content).toContain('We open at nine.');
  expect(entriesIn(folder)[0]?.dialogue.utterances[1]?.documents).toEqual(['We open at nine.']);
});

it('tells the model of a span that is not in its text, and takes the corrected answer', async () => {
  const { calls, run } = await startModel((answer, [, retried]) =>
    retried ? answer : answer.replace('"Oslo"', '"Norway"'),
  );
  expect(await run(folderOf())).toEqual({ written: 1, kept: 0, failed: 0 });
  expect(calls.at(-1)?.at(-1)?.content).toContain('turn 1: "Norway" does not occur in its text');
});

it('gives up on a dialogue within its bound, and on the run after three in a row', async () => {
  const folder = folderOf();
  const { calls, run } = await startModel(() => 'I would rather not.');
  await expect(run(folder, { count: 50 })).rejects.toThrow('Stopped after 3 failures');
  expect([calls.length, readdirSync(folder)]).toEqual([9, []]);
});

it('resumes with just the dialogues that are missing', async () => {
  const folder = folderOf();
  const { run } = await startModel();
  await run(folder, { count: 3 });
  const whole = entriesIn(folder);
  rmSync(join(folder, readdirSync(folder)[1] as string));
  expect(await run(folder, { count: 3 })).toEqual({ written: 1, kept: 2, failed: 0 });
  expect(entriesIn(folder)).toEqual(whole);
});

it('names the tasks when it is given an unknown one', async () => {
  await expect((await startModel()).run(folderOf(), { tasks: ['parcels'] })).rejects.toThrow('parcel_choice');
});
