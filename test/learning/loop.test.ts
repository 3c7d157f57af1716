import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { signedIn } from '../support/desk.js';
import { startTestServer, type TestServer } from '../support/server.js';

type Case = { text: string; task?: string; answer?: string; paraphrases: string[]; nearby: string };
const fixes: Case[] = JSON.parse(readFileSync(new URL('../fixtures/fixes.json', import.meta.url), 'utf8')).fixes;

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ realModels: true });
});
afterAll(() => server.close());

async function follows({ task, answer }: Case, text: string) {
  const turn = await server.services.assistant.predict({ history: [], text });
  return answer ? turn.reply.text.includes(answer) : turn.state.task === task;
}

async function shareFollowed(textsOf: (fix: Case) => string[]) {
  const results = await Promise.all(fixes.flatMap((fix) => textsOf(fix).map((text) => follows(fix, text))));
  return results.filter(Boolean).length / results.length;
}

it('learns paraphrases from one example each, leaves nearby requests alone, and forgets when undone', async () => {
  const { cookie } = await signedIn(server, 'manager');
  const before = await shareFollowed((fix) => fix.paraphrases);
  const ids: string[] = [];
  for (const { text, task, answer } of fixes) {
    const added = await server.http
      .post('/v1/staff/fixes')
      .set('Cookie', cookie)
      .send({ text, task, answer })
      .expect(201);
    ids.push(added.body.id);
  }
  const after = await shareFollowed((fix) => fix.paraphrases);
  const nearby = await shareFollowed((fix) => [fix.nearby]);
  console.info(`Paraphrases right: ${before} before the fixes, ${after} after. Nearby requests taken: ${nearby}`);
  expect(after).toBeGreaterThanOrEqual(0.7);
  expect(nearby).toBeLessThanOrEqual(0.15);

  for (const id of ids) await server.http.delete(`/v1/staff/fixes/${id}`).set('Cookie', cookie).expect(204);
  expect(await shareFollowed((fix) => (fix.answer ? [fix.text] : []))).toBe(0);
});
