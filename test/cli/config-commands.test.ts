import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { sportello } from '../support/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'sportello-init-'));
const config = join(folder, 'config');
beforeAll(() => sportello(['init', folder]));
afterAll(() => rmSync(folder, { recursive: true }));

it('copies the config and the documents once, and never over them', async () => {
  expect(existsSync(join(folder, 'documents'))).toBe(true);
  appendFileSync(join(config, 'rules.yaml'), '# mine\n');
  expect(await sportello(['init', folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exists already'),
  });
  expect(readFileSync(join(config, 'rules.yaml'), 'utf8')).toContain('# mine');
});

it('names an example that belongs to another task', async () => {
  const file = join(config, 'tasks', 'request_ticket.yaml');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace('examples:\n', 'examples:\n  - Put credit on my mobile phone\n'),
  );
  const { code, stdout } = await sportello(['check', '--config', config]);
  expect(code).toBe(0);
  expect(stdout).toContain('request_ticket: "Put credit on my mobile phone" sounds more like recharge_a_prepaid_phone');
});

it('names the file and line of a fault', async () => {
  writeFileSync(join(config, 'tasks', 'broken.yaml'), 'title: Broken\nexamples: 7\n');
  expect(await sportello(['check', '--config', config])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('broken.yaml:2: examples'),
  });
});
