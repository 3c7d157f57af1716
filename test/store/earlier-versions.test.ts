import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../src/config/paths.js';
import { Message } from '../../src/contract/conversation.js';
import { SqliteConnection } from '../../src/store/sqlite/connection.js';
import { sqliteFile } from '../../src/store/store.js';
import { startTestServer, type TestServer } from '../support/server.js';

// Each release adds a store that it wrote, with its secrets and what its server answered. None is ever rewritten.
const FOLDER = packagePath('test/fixtures/stores');
const versions = readdirSync(FOLDER).flatMap((name) => name.match(/^(.+)\.db\.gz$/)?.[1] ?? []);

function rowCounts(file: string) {
  const connection = new SqliteConnection(file);
  const rows = <Row>(sql: string) => connection.query<Row>({ sql, parameters: [] }).rows;
  const tables = rows<{ name: string }>("select name from sqlite_schema where type = 'table' and name != 'migrations'");
  const counts = Object.fromEntries(tables.map(({ name }) => [name, rows(`select 1 from ${name}`).length]));
  connection.close();
  return counts;
}

describe.each(versions)('a store written by %s', (version) => {
  const recorded = JSON.parse(readFileSync(join(FOLDER, `${version}.json`), 'utf8'));
  let server: TestServer;
  let data: string;
  let written: Record<string, number>;
  beforeAll(async () => {
    data = mkdtempSync(join(tmpdir(), 'sportello-'));
    writeFileSync(sqliteFile(data), gunzipSync(readFileSync(join(FOLDER, `${version}.db.gz`))));
    written = rowCounts(sqliteFile(data));
    server = await startTestServer({
      realModels: true,
      locations: { documents: mkdtempSync(join(data, 'no-documents-')) },
      now: () => recorded.now,
      location: { data, remove: async () => {} },
    });
  });
  afterAll(() => server.close().then(() => rmSync(data, { recursive: true })));

  it('keeps every row, and every message can be read', async () => {
    expect(rowCounts(sqliteFile(data))).toMatchObject(written);
    const events = await server.services.store.db.selectFrom('events').select('body').execute();
    expect(events.map(({ body }) => Message.parse(JSON.parse(body)))).not.toEqual([]);
  });

  it('signs its manager in, and shows them what it showed then', async () => {
    const { headers } = await server.http.post('/v1/session').send(recorded.manager).expect(200);
    const cookie = String(headers['set-cookie']).split(';')[0] as string;
    for (const [path, answer] of Object.entries<object>(recorded.answers)) {
      expect((await server.http.get(path).set('Cookie', cookie)).body, path).toMatchObject(answer);
    }
  });

  it('knows its terminal, and carries on a conversation that was live', async () => {
    await server.open({}, recorded.terminalKey);
    const turn = await server.say(recorded.parcelToFrance, 'it weighs 2 kg');
    expect(turn).toMatchObject({ index: 1, state: { task: 'parcel_choice', slots: { destination: 'FR', weight: 2 } } });
  });
});
