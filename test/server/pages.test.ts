import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadKiosk } from '../../src/config/kiosk.js';
import { packagePath } from '../../src/config/paths.js';
import { PAGES } from '../../src/contract/screen.js';
import { configWith } from '../support/desk.js';
import { startTestServer, type TestServer } from '../support/server.js';

const SHIPPED = readFileSync(packagePath('config/kiosk.yaml'), 'utf8');
const { config, remove } = configWith({});
const rewrite = (from: string, to: string) => writeFileSync(join(config, 'kiosk.yaml'), SHIPPED.replace(from, to));

let server: TestServer;

beforeAll(async () => {
  rewrite('#12433c', '#003399');
  server = await startTestServer({ locations: { config } });
});

afterAll(async () => {
  await server.close();
  remove();
});

describe('the pages', () => {
  it.each(Object.values(PAGES))('serves %s with everything that it links to', async (path) => {
    const { text } = await server.http.get(path).expect(200).expect('Content-Type', /html/);
    const links = [...text.matchAll(/(?:href|src)="(.*?)"/g)].map(([, link]) => link ?? '');
    expect(links).toHaveLength(4);
    for (const link of links) await server.http.get(link).expect(200);
  });

  it('keeps the kiosk under 150 kB as sent, with every font', async () => {
    const folder = packagePath('dist/web/assets');
    const fonts = readdirSync(folder).filter((name) => name.endsWith('.woff2'));
    let bytes = fonts.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
    for (const path of ['/', '/assets/kiosk.js', '/assets/kiosk.css', '/theme/colours.css', '/theme/logo']) {
      bytes += Number((await server.http.get(path).expect(200)).get('Content-Length'));
    }
    expect(bytes).toBeLessThan(150_000);
  });

  it('sends a bundle gzipped where that is accepted, and not again while it is unchanged', async () => {
    const get = () => server.http.get('/assets/kiosk.js');
    const gzipped = await get()
      .expect('Content-Encoding', 'gzip')
      .expect('Content-Type', /javascript/);
    expect((await get().set('Accept-Encoding', 'identity')).text).toBe(gzipped.text);
    await get()
      .set('If-None-Match', gzipped.get('ETag') ?? '')
      .expect(304);
  });

  it.each(['missing.js', '..%2Fkiosk%2Fmain.js'])('has no asset named %s', async (name) => {
    await server.http.get(`/assets/${name}`).expect(404);
  });

  it('takes its colours from the config', async () => {
    expect((await server.http.get('/theme/colours.css')).text).toContain('--primary: #003399');
  });

  it('offers the inspector to this machine, and not to a stranger behind a proxy', async () => {
    expect((await server.http.get('/v1/screen')).body.inspector).toBe(true);
    expect((await server.http.get('/v1/screen').set('X-Forwarded-For', '192.0.2.1')).body.inspector).toBe(false);
  });
});

describe('kiosk.yaml', () => {
  it.each([
    ['"#12433c"', '#12433c', /colours\.primary: Expected a colour in quotes/],
    ['#12433c', '#77aadd', /colours\.primary: Too light/],
    ['#f5bd4a', '#444444', /colours\.accent: Too dark/],
    ['logo.svg', 'other.png', /logo: There is no such file/],
    ['idleSeconds: 120', 'idleSeconds: 5', /idleSeconds/],
  ])('names the fault when %s becomes %s', (from, to, fault) => {
    rewrite(from, to);
    expect(() => loadKiosk(config)).toThrow(fault);
  });
});
