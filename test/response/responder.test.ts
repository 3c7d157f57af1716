import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { resolveLocations } from '../../src/config/locations.js';
import { startInference } from '../../src/inference/pool.js';
import { createResponder } from '../../src/response/create-responder.js';
import type { Responder } from '../../src/response/responder.js';
import { completeChat } from '../../src/response/sources/chat-client.js';
import { briefOf } from './briefs.js';
import { type Answer, configWith, fails, says, scratchFolder, startEndpoint } from './stand-ins.js';

const inference = startInference({ workers: 1 });
afterAll(() => inference.close());

const FAITHFUL = 'Thank you. How heavy is it?';
const COMPOSER_ONLY = ['composer', 'composer'];

async function open(changes: object) {
  const warnings: string[] = [];
  const locations = resolveLocations({ config: configWith({ deadlineMs: 60_000, ...changes }) });
  const responder = await createResponder({ inference, locations, log: { warn: (line) => warnings.push(line) } });
  onTestFinished(() => responder.close());
  return { responder, warnings };
}

async function withEndpoint(answers: Answer[], changes = {}, generator = {}) {
  const endpoint = await startEndpoint(...answers);
  const generators = [{ type: 'endpoint', url: endpoint.url, model: 'tiny', ...generator }];
  return { endpoint, ...(await open({ generators, ...changes })) };
}

const sourcesOf = async (responder: Responder, brief = briefOf()) =>
  (await responder.choose(brief)).map(({ source }) => source).sort();

describe('the responder', () => {
  it('returns every draft, best first, even one that the guard would stop', async () => {
    const drafts = ['Have a good day', 'How much does the parcel weigh?'];
    const candidates = await (await open({})).responder.choose(briefOf({ drafts, mustState: ['Lyon'] }));
    expect(candidates.map(({ text }) => text)).toEqual(drafts.toReversed());
  });

  it('ranks the report of an errand ahead of other turns, and never with the slow DialogRPT', async () => {
    const folder = scratchFolder();
    copyFileSync(join(resolveLocations().models, 'tokenizer.json'), join(folder, 'tokenizer.json'));
    writeFileSync(join(folder, 'updown.onnx'), '');
    const run = vi.spyOn(inference, 'run');
    onTestFinished(() => run.mockRestore());
    const { responder } = await open({
      ranker: { prior: { updown: 1 }, cond: {}, dialogrpt: { folder, heads: ['updown'] } },
    });
    expect(await sourcesOf(responder, briefOf({ urgent: true }))).toEqual(COMPOSER_ONLY);
    expect(run.mock.calls).toEqual([[expect.stringContaining('reply-ranker'), expect.anything(), 'transaction']]);
  });

  it("ranks an endpoint's faithful reply beside the drafts", async () => {
    vi.stubEnv('TEST_LLM_KEY', 'test-key');
    const { responder, endpoint } = await withEndpoint([says(`"${FAITHFUL}"\n`)], {}, { keyVariable: 'TEST_LLM_KEY' });
    expect(await responder.choose(briefOf())).toContainEqual(
      expect.objectContaining({ text: FAITHFUL, source: 'endpoint:tiny' }),
    );
    expect(endpoint.requests).toMatchObject([
      { url: '/v1/chat/completions', headers: { authorization: 'Bearer test-key' }, body: { model: 'tiny' } },
    ]);
  });

  it.each<[string, Answer, string]>([
    ['invents a fact', says('Shipping to Lyon is free. How heavy is it?'), 'unfounded'],
    ['is cut short', says(FAITHFUL, 'length'), 'wrote past'],
    ['fails', fails(500), 'status 500'],
    ['redirects', fails(307, { location: '/elsewhere' }), 'status 307'],
    ['sends no completion', (response) => response.end('<html>'), 'chat completion'],
  ])('keeps the drafts, and logs no text, when the endpoint %s', async (_, answer, cause) => {
    const { responder, warnings } = await withEndpoint([answer]);
    expect(await sourcesOf(responder)).toEqual(COMPOSER_ONLY);
    expect(warnings).toEqual([expect.stringContaining(cause)]);
    expect(warnings[0]).not.toContain('Lyon');
  });

  it('does not wait past the deadline for an endpoint that never answers', async () => {
    const { responder, warnings } = await withEndpoint([], { deadlineMs: 20 });
    expect(await sourcesOf(responder)).toEqual(COMPOSER_ONLY);
    expect(warnings).toEqual([expect.stringContaining('in time')]);
  });

  it('carries on when the endpoint is down', async () => {
    const { responder, endpoint, warnings } = await withEndpoint([]);
    endpoint.close();
    expect(await sourcesOf(responder)).toEqual(COMPOSER_ONLY);
    expect(warnings).toEqual([expect.stringContaining('No reply from endpoint:tiny')]);
  });

  it('leaves an endpoint alone for as long as its 429 asks', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const { responder } = await withEndpoint([fails(429, { 'retry-after': '30' }), says(FAITHFUL)]);
    await sourcesOf(responder);
    vi.advanceTimersByTime(29_000);
    expect(await sourcesOf(responder)).toEqual(COMPOSER_ONLY);
    vi.advanceTimersByTime(2000);
    expect(await sourcesOf(responder)).toContain('endpoint:tiny');
  });

  it('asks no model while a transaction is open', async () => {
    const { responder, endpoint } = await withEndpoint([says(FAITHFUL)]);
    expect(await sourcesOf(responder, briefOf({ urgent: true }))).toEqual(COMPOSER_ONLY);
    expect(endpoint.requests).toEqual([]);
  });

  it('drops a generated reply that the customer has already had', async () => {
    const { responder } = await withEndpoint([says(FAITHFUL)]);
    const history = [{ role: 'system' as const, text: FAITHFUL }, ...briefOf().history];
    expect(await sourcesOf(responder, briefOf({ history }))).toEqual(COMPOSER_ONLY);
  });

  it.each<[object, RegExp]>([
    [
      { generators: [{ type: 'endpoint', url: 'localhost:8080', model: 'm' }] },
      /replies\.yaml:\d+: generators\.0\.url/,
    ],
    [{ generators: [{ type: 'endpoint', url: 'http://127.0.0.1', model: 'm', keyVariable: 'NO_KEY' }] }, /NO_KEY/],
    [{ generators: [{ type: 'local', model: '.' }] }, /The model .* cannot be loaded/],
    [{ ranker: { prior: {}, cond: { depth: 1 } } }, /no weight/],
    [
      { ranker: { prior: {}, cond: { depth: 1 }, dialogrpt: { folder: '.', heads: ['depth'] } } },
      /python -m dialogrpt/,
    ],
  ])('refuses to start with %j', async (changes, message) => {
    await expect(open(changes)).rejects.toThrow(message);
  });
});

describe('the chat client', () => {
  it('retries an overloaded endpoint as often as it is told to', async () => {
    const busy = fails(429, { 'retry-after': '0.001' });
    const { url } = await startEndpoint(busy, busy, busy, says('Hello'));
    const options = { signal: new AbortController().signal, maxTokens: 5, temperature: 0, retries: 1 };
    await expect(completeChat({ url, model: 'tiny' }, [], options)).rejects.toThrow('status 429');
    expect(await completeChat({ url, model: 'tiny' }, [], options)).toBe('Hello');
  });
});

// Needs @huggingface/transformers, and the name or folder of an fp32 chat model.
describe.runIf(process.env.TEST_LOCAL_MODEL)('a local model', () => {
  const generators = [{ type: 'local', model: process.env.TEST_LOCAL_MODEL, dtype: 'fp32' }];

  it('writes a reply, which reaches the guard', async () => {
    const { responder, warnings } = await open({ generators });
    await responder.choose(briefOf());
    expect(warnings.filter((line) => !line.startsWith('The guard'))).toEqual([]);
  });

  it('does not hold up the drafts when it is late', async () => {
    const { responder, warnings } = await open({ generators, deadlineMs: 1 });
    expect(await sourcesOf(responder)).toEqual(COMPOSER_ONLY);
    expect(warnings).toEqual([expect.stringContaining('in time')]);
  });
});
