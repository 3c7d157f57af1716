import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { packagePath } from '../../src/config/paths.js';
import type { DeviceKind } from '../../src/contract/staff/terminals.js';
import { startSession } from '../../src/desk/staff/sessions.js';
import { addDevice, addTerminal } from '../../src/desk/staff/terminals.js';
import { SESSION_COOKIE } from '../../src/server/access/session-cookie.js';
import { newId } from '../../src/store/secrets.js';
import type { TestServer } from './server.js';

type Server = Pick<TestServer, 'services'>;

/** A new member of staff who is signed in, made without the slow password hash. Send `cookie` as the Cookie header. */
export async function signedIn({ services }: Server, role: 'clerk' | 'manager' = 'clerk', name = `Test ${role}`) {
  const id = newId();
  const row = { id, login: id, name, role, password_hash: '', active: 1 } as const;
  await services.store.db.insertInto('staff').values(row).execute();
  const { token } = await startSession(services.store.db, row, services.now());
  return { id, name, token, cookie: `${SESSION_COOKIE}=${token}` };
}

/** `{ id, key }` of a new terminal. */
export const newTerminal = ({ services }: Server, tasks: string[] | null = null) =>
  addTerminal(services.desk, { name: 'Test terminal', tasks });

/** `{ id, key }` of a new device. */
export const newDevice = ({ services }: Server, terminalId: string, kind: DeviceKind) =>
  addDevice(services.desk, terminalId, kind);

/** A copy of the shipped config with another branch.yaml. Pass `config` in a server's `locations`. */
export function configWith(branch: object) {
  const config = mkdtempSync(join(tmpdir(), 'sportello-config-'));
  cpSync(packagePath('config'), config, { recursive: true });
  writeFileSync(join(config, 'branch.yaml'), stringify(branch));
  return { config, remove: () => rmSync(config, { recursive: true, force: true }) };
}
