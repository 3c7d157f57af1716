import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { parseDocument } from 'yaml';
import { packagePath } from '../../config/paths.js';
import type { IssuedKey } from '../../contract/staff/terminals.js';
import { newSetupPath } from '../../desk/staff/accounts.js';
import { newSecret } from '../../store/secrets.js';
import type { Store } from '../../store/store.js';
import type { Api } from './api.js';
import { scratchFolder } from './run.js';

export interface Provider {
  /** The settings of a server that credits its top-ups here. */
  env: NodeJS.ProcessEnv;
  /** The idempotency keys under which each order came. A provider credits once for each key. */
  keysByOrder: Map<string, Set<unknown>>;
}

export async function startProvider(): Promise<Provider> {
  const keysByOrder: Provider['keysByOrder'] = new Map();
  const receiver = createServer(async (request, response) => {
    const body = (await json(request).catch(() => undefined)) as { data: { orderId: string } } | undefined;
    if (!body) return;
    const { orderId } = body.data;
    keysByOrder.set(orderId, (keysByOrder.get(orderId) ?? new Set()).add(request.headers['webhook-id']));
    response.end();
  });
  await once(receiver.listen(0, '127.0.0.1').unref(), 'listening');

  const config = scratchFolder();
  cpSync(packagePath('config'), config, { recursive: true });
  const file = join(config, 'branch.yaml');
  const branch = parseDocument(readFileSync(file, 'utf8'));
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  branch.set('connectors', { provider: { url, secretFrom: 'PROVIDER_SECRET' } });
  writeFileSync(file, branch.toString());
  return {
    keysByOrder,
    env: { SPORTELLO_CONFIG: config, PROVIDER_SECRET: `whsec_${randomBytes(24).toString('base64')}` },
  };
}

/** Creates the first manager, and returns the cookie of their session. */
export async function setUpManager(api: Api, store: Store): Promise<string | undefined> {
  const [, token] = (await newSetupPath(store.db, Date.now())).split('=');
  const { headers } = await api.send('/v1/setup', {
    body: { token, login: 'manager', name: 'Manager', password: newSecret() },
  });
  return headers['set-cookie']?.[0]?.split(';')[0];
}

export interface TerminalKeys {
  terminal: string;
  reader: string;
}

/** Adds a terminal with a card reader, as the manager whose cookie this is. */
export async function setUpTerminal(api: Api, cookie: string | undefined, name: string): Promise<TerminalKeys> {
  const terminal = await api.post<IssuedKey>('/v1/staff/terminals', { cookie, body: { name } });
  const reader = await api.post<IssuedKey>(`/v1/staff/terminals/${terminal.id}/devices`, {
    cookie,
    body: { kind: 'card_reader' },
  });
  return { terminal: terminal.key, reader: reader.key };
}
