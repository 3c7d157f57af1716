import type { DeviceKind, IssuedKey, TerminalEntry, TerminalSettings } from '../../contract/staff/terminals.js';
import type { Device, Terminal } from '../../engine/desk-port.js';
import { Refusal } from '../../engine/refusal.js';
import { hashSecret, newId, newSecret } from '../../store/secrets.js';
import type { Database, Tables, Transaction } from '../../store/tables.js';
import type { DeskParts } from '../parts.js';

const columnsOf = ({ name, tasks }: TerminalSettings): Pick<Tables['terminals'], 'name' | 'tasks'> => ({
  name,
  tasks: tasks && JSON.stringify(tasks),
});
const tasksOf = (stored: string | null): string[] | null => (stored === null ? null : JSON.parse(stored));

/** Refuses a terminal that is unknown or revoked, and locks any other. */
async function update(db: Database, id: string, changes: Partial<Tables['terminals']>): Promise<void> {
  const query = db.updateTable('terminals').set(changes).where('id', '=', id).where('key_hash', 'is not', null);
  if (!(await query.returning('id').executeTakeFirst())) throw new Refusal(404, 'There is no such terminal.');
}

export async function holderOfKey({ store: { db } }: DeskParts, key: string): Promise<Terminal | Device | undefined> {
  const hash = hashSecret(key);
  const terminal = await db.selectFrom('terminals').selectAll().where('key_hash', '=', hash).executeTakeFirst();
  if (terminal) return { kind: 'terminal', id: terminal.id, tasks: tasksOf(terminal.tasks) ?? undefined };
  const device = await db.selectFrom('devices').selectAll().where('key_hash', '=', hash).executeTakeFirst();
  return device && { kind: 'device', id: device.id, terminalId: device.terminal_id };
}

/** The id of a device's terminal. A scanner's key cannot report a payment, nor a reader's a pass. */
export async function terminalOf({ store }: DeskParts, { id }: Device, kind: DeviceKind): Promise<string> {
  const device = await store.db.selectFrom('devices').selectAll().where('id', '=', id).executeTakeFirst();
  if (device?.kind !== kind) throw new Refusal(403, `This call needs the key of a ${kind.replace('_', ' ')}.`);
  return device.terminal_id;
}

export async function hasCardReader(db: Database, terminalId: string | null): Promise<boolean> {
  if (terminalId === null) return false;
  const query = db.selectFrom('devices').select('id').where('terminal_id', '=', terminalId);
  return (await query.where('kind', '=', 'card_reader').executeTakeFirst()) !== undefined;
}

export async function listTerminals({ store: { db } }: DeskParts): Promise<TerminalEntry[]> {
  const terminals = await db
    .selectFrom('terminals')
    .selectAll()
    .where('key_hash', 'is not', null)
    .orderBy('name')
    .execute();
  const devices = await db.selectFrom('devices').selectAll().orderBy('id').execute();
  return terminals.map(({ id, name, tasks }) => ({
    id,
    name,
    tasks: tasksOf(tasks),
    devices: devices.filter(({ terminal_id }) => terminal_id === id).map(({ id, kind }) => ({ id, kind })),
  }));
}

export async function addTerminal({ store }: DeskParts, settings: TerminalSettings): Promise<IssuedKey> {
  const [id, key] = [newId(), newSecret()];
  await store.db
    .insertInto('terminals')
    .values({ id, key_hash: hashSecret(key), ...columnsOf(settings) })
    .execute();
  return { id, key };
}

export const changeTerminal = ({ store }: DeskParts, id: string, settings: TerminalSettings): Promise<void> =>
  update(store.db, id, columnsOf(settings));

/** The tokens of the terminal's conversations die with its key. Returns those conversations, to be closed. */
async function replaceKey(trx: Transaction, id: string, key: string | null): Promise<string[]> {
  await update(trx, id, { key_hash: key && hashSecret(key) });
  const opened = await trx
    .updateTable('conversations')
    .set({ token_hash: null })
    .where('terminal_id', '=', id)
    .where('ended_at', 'is', null)
    .returning('id')
    .execute();
  return opened.map((conversation) => conversation.id);
}

export async function renewKey({ store }: DeskParts, id: string): Promise<{ key: string; cutOff: string[] }> {
  const key = newSecret();
  return { key, cutOff: await store.transaction((trx) => replaceKey(trx, id, key)) };
}

export const revokeTerminal = ({ store }: DeskParts, id: string): Promise<{ cutOff: string[] }> =>
  store.transaction(async (trx) => {
    const cutOff = await replaceKey(trx, id, null);
    await trx.deleteFrom('devices').where('terminal_id', '=', id).execute();
    return { cutOff };
  });

export const addDevice = ({ store }: DeskParts, terminalId: string, kind: DeviceKind): Promise<IssuedKey> =>
  store.transaction(async (trx) => {
    await update(trx, terminalId, { id: terminalId });
    const [id, key] = [newId(), newSecret()];
    await trx
      .insertInto('devices')
      .values({ id, terminal_id: terminalId, kind, key_hash: hashSecret(key) })
      .execute();
    return { id, key };
  });

export async function revokeDevice({ store }: DeskParts, id: string): Promise<void> {
  const removed = await store.db.deleteFrom('devices').where('id', '=', id).returning('id').executeTakeFirst();
  if (!removed) throw new Refusal(404, 'There is no such device.');
}
