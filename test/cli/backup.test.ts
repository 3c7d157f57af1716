import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { sportello } from '../support/cli.js';
import { startTestServer } from '../support/server.js';

const root = mkdtempSync(join(tmpdir(), 'sportello-'));
const sqliteIn = (folder: string) => ({ data: join(root, folder), remove: async () => {} });
afterAll(() => rmSync(root, { recursive: true }));

it('copies a store that is being written, and a server carries on from the copy', async () => {
  const live = await startTestServer({ location: sqliteIn('live') });
  const opened = await live.open();
  await live.say(opened, 'before');
  const copy = join(root, "it's a copy.db");
  let finished = false;
  const backup = sportello(['backup', copy, '--data', live.location.data]).finally(() => {
    finished = true;
  });
  while (!finished) await live.say(await live.open(), 'meanwhile');
  expect((await backup).code).toBe(0);
  await live.close();

  const location = sqliteIn('restored');
  expect((await sportello(['backup', '--restore', copy, '--data', location.data])).code).toBe(0);
  const restored = await startTestServer({ location });
  expect((await restored.say(opened, 'after')).state.slots.heard).toBe('before|after');
  await restored.close();
});

it('overwrites nothing, and leaves nothing behind when it fails', async () => {
  const [notes, data] = [join(root, 'notes.txt'), join(root, 'empty')];
  writeFileSync(notes, 'These are notes, and no database.');
  const refusal = (stderr: string) => ({ code: 1, stderr: expect.stringContaining(stderr) });
  expect(await sportello(['backup', '--restore', notes, '--data', data])).toMatchObject(refusal('not a database'));
  expect(readdirSync(data)).toEqual([]);
  expect(await sportello(['backup', join(root, 'new.db'), '--data', data])).toMatchObject(refusal('no store'));
  writeFileSync(join(data, 'sportello.db'), '');
  expect(await sportello(['backup', notes, '--data', data])).toMatchObject(refusal('exists already'));
  expect(readFileSync(notes, 'utf8')).toContain('These are notes');
});
