import { cpSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src/bench/load/api.js';
import { ServerProcess } from '../../src/bench/load/server-process.js';
import { play, VISITS } from '../../src/bench/load/visits.js';
import { packagePath } from '../../src/config/paths.js';
import type { StoredTurn } from '../../src/contract/conversation.js';
import { sportello } from '../support/cli.js';
import { newLocation } from '../support/store.js';

async function emptyLocation() {
  const location = await newLocation();
  onTestFinished(location.remove);
  return location;
}

describe('sportello serve', () => {
  it('loses no acknowledged turn to a hard kill, and stops cleanly on SIGTERM', async () => {
    const { data, databaseUrl } = await emptyLocation();
    const env = {
      SPORTELLO_DATA: data,
      SPORTELLO_DOCUMENTS: mkdtempSync(join(data, 'none-')),
      DATABASE_URL: databaseUrl,
    };
    const server = await new ServerProcess(env).start();
    const api = new Api([server.url]);
    const acknowledged: StoredTurn[] = [];
    const { id, token } = await play(api, VISITS.parcel(1), (turn) => acknowledged.push(turn));
    await server.stop('SIGKILL');

    await server.start();
    const { text } = await api.send(`/v1/conversations/${id}`, { method: 'GET', bearer: token });
    const documents = ['The cloakroom is on the second floor, next to the lift.'];
    const predicted = await api.post<StoredTurn>('/v1/predict', {
      body: { history: [], text: 'Where is the cloakroom?', documents },
    });
    expect(await server.stop('SIGTERM')).toBe(0);
    expect(JSON.parse(text).turns).toEqual(acknowledged);
    expect(predicted.evidence).toMatchObject([{ text: expect.stringContaining('second floor') }]);
  });

  it('stops at a bad config file, and names the place', async () => {
    const { data } = await emptyLocation();
    const config = join(data, 'config');
    cpSync(packagePath('config'), config, { recursive: true });
    writeFileSync(join(config, 'rules.yaml'), 'homeCountry: [1]\n');
    const { code, stderr } = await sportello(['serve', '--port', '0', '--data', data, '--config', config]);
    expect(stderr).toContain('rules.yaml:1: homeCountry');
    expect(code).toBe(1);
  });

  it('keeps a demo away from the real store and database', async () => {
    const { data } = await emptyLocation();
    // The missing documents end the start, after the store has been opened.
    const flags = ['--port', '0', '--data', data, '--database-url', 'unusable', '--documents', join(data, 'missing')];
    expect((await sportello(['serve', '--demo', ...flags])).stderr).toContain('no documents folder');
    expect(readdirSync(data)).toEqual(['demo']);
    expect(readdirSync(join(data, 'demo'))).toContain('sportello.db');
  });

  it.each([
    ['--port', '70000'],
    ['--rate-limit', 'no'],
    ['--public-url', 'desk.example'],
    ['--retention-days', '0'],
  ])('refuses %s %s', async (flag, value) => {
    expect(await sportello(['serve', flag, value])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Expected'),
    });
  });
});
