import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../../src/config/paths.js';
import { newSetupPath } from '../../../src/desk/staff/accounts.js';
import { configWith, signedIn } from '../../support/desk.js';
import { startTestServer, type TestServerOptions } from '../../support/server.js';
import { launchChromium } from './chromium.js';

export const PATIENCE = { timeout: 60_000 };

/** Stands in for the provider, the turnstile and the hosts' inboxes, and keeps what it is sent. */
async function startReceiver() {
  const received: { type: string; data: Record<string, string> }[] = [];
  const server = createServer(async (request, response) => {
    received.push((await json(request)) as (typeof received)[number]);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, received, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

function configWithConnectors(url: string) {
  vi.stubEnv('RECEIVER_SECRET', `whsec_${randomBytes(24).toString('base64')}`);
  const webhook = { url, secretFrom: 'RECEIVER_SECRET' };
  const shipped = parse(readFileSync(packagePath('config/branch.yaml'), 'utf8'));
  return configWith({ ...shipped, connectors: { provider: webhook, turnstile: webhook, hostNotice: webhook } });
}

async function openBranch(options: TestServerOptions) {
  const receiver = await startReceiver();
  const { config, remove } = configWithConnectors(receiver.url);
  let skipped = 0;
  const now = () => Date.now() + skipped;
  const [server, browser] = await Promise.all([
    startTestServer({ realModels: true, now, locations: { config }, ...options }),
    launchChromium(),
  ]);
  const setupPath = () => newSetupPath(server.services.store.db, now());
  const { cookie } = await signedIn(server, 'manager', 'Sample Manager');

  /** Script errors, refusals by the content security policy, and requests to other sites. */
  const faults: string[] = [];

  async function newPage(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      baseURL: server.url,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE.timeout);
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    return context.newPage();
  }

  async function open(path: string, options?: BrowserContextOptions) {
    const page = await newPage(options);
    await page.goto(path);
    return page;
  }

  async function signIn(context: BrowserContext) {
    const [name = '', value = ''] = cookie.split('=');
    await context.addCookies([{ name, value, url: server.url }]);
  }

  /** A call as the manager, for what a test needs in place. */
  async function staffCall(method: 'get' | 'post' | 'delete', path: string, body?: object) {
    const response = await server.http[method](`/v1/staff/${path}`).set('Cookie', cookie).send(body);
    expect(response.ok, response.text).toBe(true);
    return response.body;
  }

  const delivered = (type: string, guestName: string) =>
    receiver.received.filter((delivery) => delivery.type === type && delivery.data.guestName === guestName);

  return {
    server,
    faults,
    setupPath,
    newPage,
    open,
    signIn,
    staffCall,
    delivered,
    skip(seconds: number) {
      skipped += seconds * 1000;
    },
    async openConsole(section: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await newPage(options);
      await signIn(page.context());
      await page.goto(`/staff#${section}`);
      return page;
    },
    async addTerminal(name: string, device: 'card_reader' | 'pass_scanner', tasks: string[] | null = null) {
      const { id, key } = await staffCall('post', 'terminals', { name, tasks });
      const added = await staffCall('post', `terminals/${id}/devices`, { kind: device });
      return { key: key as string, deviceKey: added.key as string };
    },
    /** A customer at another kiosk. Returns what their last reply provides. */
    async converse(texts: string[], key?: string) {
      const conversation = await server.open({}, key);
      const turns = [];
      for (const text of texts) turns.push(await server.say(conversation, text));
      return turns.at(-1)?.reply.provides ?? {};
    },
    async hostLink(guestName: string) {
      await expect.poll(() => delivered('host.request', guestName), PATIENCE).toHaveLength(1);
      return delivered('host.request', guestName)[0]?.data.link ?? '';
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    async close() {
      await browser.close();
      await server.close();
      receiver.server.close().closeAllConnections();
      remove();
    },
  };
}

export type Branch = Awaited<ReturnType<typeof openBranch>>;

/** One server with the real models, and one browser, for all the tests around the call. */
export function useBranch(options: TestServerOptions = {}): Branch {
  const branch = {} as Branch;
  beforeAll(async () => {
    Object.assign(branch, await openBranch(options));
  });
  afterEach(async () => {
    await branch.closePages();
    expect(branch.faults.splice(0)).toEqual([]);
  });
  afterAll(() => branch.close?.());
  return branch;
}
