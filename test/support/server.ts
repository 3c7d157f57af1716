import supertest from 'supertest';
import { type Locations, resolveLocations } from '../../src/config/locations.js';
import type { Opened, StoredTurn } from '../../src/contract/conversation.js';
import { createLog } from '../../src/server/log.js';
import type { Replacements } from '../../src/server/open-services.js';
import { DEFAULT_SETTINGS, type Settings } from '../../src/server/settings.js';
import { startServer } from '../../src/server/start-server.js';
import { standInAssistant } from './stand-in-assistant.js';
import { newLocation, type TestLocation } from './store.js';

export interface TestServerOptions extends Replacements {
  /** Loads the trained models, in place of the stand-in assistant. */
  realModels?: boolean;
  settings?: Partial<Settings>;
  locations?: Partial<Locations>;
  /** A store that the test shares between servers, and removes itself. */
  location?: TestLocation;
}

/** A clock that stands still until it is moved. Pass its `now` to a server. */
export function testClock(start = Date.parse('2027-03-01T10:00:00+01:00')) {
  let time = start;
  return {
    now: () => time,
    advance(ms: number) {
      time += ms;
    },
  };
}

/** A whole server on a free loopback port, with rate limits off and its log kept in `logLines`. */
export async function startTestServer(options: TestServerOptions = {}) {
  const { realModels, settings, locations, location: shared, ...replacements } = options;
  const location = shared ?? (await newLocation());
  const logLines: string[] = [];
  const server = await startServer(
    {
      ...DEFAULT_SETTINGS,
      port: 0,
      rateLimit: false,
      databaseUrl: location.databaseUrl,
      locations: resolveLocations({ data: location.data, ...locations }),
      ...settings,
    },
    {
      assistant: realModels ? undefined : standInAssistant(),
      log: createLog('debug', { write: (line) => logLines.push(line) }),
      ...replacements,
    },
  );
  const http = supertest(server.url);
  return {
    url: server.url,
    services: server.services,
    location,
    logLines,
    http,
    async open(body: object = {}, key?: string): Promise<Opened> {
      const request = http.post('/v1/conversations').send(body);
      return (await (key ? request.auth(key, { type: 'bearer' }) : request).expect(201)).body;
    },
    async say({ id, token }: Pick<Opened, 'id' | 'token'>, text: string, turnId?: string): Promise<StoredTurn> {
      const request = http.post(`/v1/conversations/${id}/turns`).auth(token, { type: 'bearer' });
      return (await request.send({ text, turnId }).expect(200)).body;
    },
    async close() {
      await server.close();
      if (!shared) await location.remove();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
