import type { Member, MemberChange, NewMember } from '../../contract/staff/accounts.js';
import { Refusal } from '../../engine/refusal.js';
import { lockName } from '../../store/desk-queries.js';
import type { StaffRow } from '../../store/desk-tables.js';
import { hashSecret, newId, newSecret } from '../../store/secrets.js';
import type { Database } from '../../store/tables.js';
import { DAY } from '../calendar.js';
import type { DeskParts } from '../parts.js';
import { hashPassword } from './passwords.js';
import { authenticate, type SignedIn, startSession } from './sessions.js';

const asEntry = ({ id, login, name, role, active }: StaffRow): Member => ({ id, login, name, role, active: !!active });

const newRow = async ({ password, ...member }: NewMember): Promise<StaffRow> => ({
  ...member,
  id: newId(),
  password_hash: await hashPassword(password),
  active: 1,
});

async function insert(db: Database, row: StaffRow): Promise<void> {
  const query = db.insertInto('staff').values(row);
  const added = await query
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw new Refusal(409, 'That login is taken.');
}

export async function hasManager(db: Database): Promise<boolean> {
  const query = db.selectFrom('staff').select('id').where('role', '=', 'manager').where('active', '=', 1);
  return (await query.executeTakeFirst()) !== undefined;
}

/** The path of a link that creates one manager. It lasts a day, or until any such link is used. */
export async function newSetupPath(db: Database, now: number): Promise<string> {
  const token = newSecret();
  await db
    .insertInto('setup_links')
    .values({ token_hash: hashSecret(token), expires_at: now + DAY })
    .execute();
  return `/staff#setup=${token}`;
}

export async function setUp(desk: DeskParts, token: string, manager: Omit<NewMember, 'role'>): Promise<SignedIn> {
  const row = await newRow({ ...manager, role: 'manager' });
  return desk.store.transaction(async (trx) => {
    const links = await trx.deleteFrom('setup_links').where('expires_at', '>', desk.now()).returningAll().execute();
    if (!links.some(({ token_hash }) => token_hash === hashSecret(token))) {
      throw new Refusal(410, 'This link is used or has expired. "sportello setup-link" prints a new one.');
    }
    await insert(trx, row);
    return startSession(trx, row, desk.now());
  });
}

export async function listMembers({ store }: DeskParts): Promise<Member[]> {
  return (await store.db.selectFrom('staff').selectAll().orderBy('login').execute()).map(asEntry);
}

export async function addMember({ store }: DeskParts, member: NewMember): Promise<Member> {
  const row = await newRow(member);
  await insert(store.db, row);
  return asEntry(row);
}

/** A new password or a deactivation ends the member's sessions, but for the one of `keptToken`. */
export async function changeMember(
  { store }: DeskParts,
  id: string,
  { password, active, ...profile }: MemberChange,
  keptToken: string,
): Promise<Member> {
  const changes: Partial<StaffRow> = { ...profile, id };
  if (password !== undefined) changes.password_hash = await hashPassword(password);
  if (active !== undefined) changes.active = active ? 1 : 0;
  return store.transaction(async (trx) => {
    // Two managers who demote each other at once would otherwise leave none.
    await lockName(trx, 'managers');
    const row = await trx.updateTable('staff').set(changes).where('id', '=', id).returningAll().executeTakeFirst();
    if (!row) throw new Refusal(404, 'There is no such member of staff.');
    if (!(await hasManager(trx))) throw new Refusal(409, 'The branch needs at least one active manager.');
    const sessions = trx.deleteFrom('sessions').where('staff_id', '=', id);
    if (!row.active) await sessions.execute();
    else if (password !== undefined) await sessions.where('token_hash', '!=', hashSecret(keptToken)).execute();
    return asEntry(row);
  });
}

export async function checkPassword(desk: DeskParts, id: string, password: string, address: string): Promise<void> {
  const query = desk.store.db.selectFrom('staff').select('login').where('id', '=', id);
  const { login } = await query.executeTakeFirstOrThrow();
  if (!(await authenticate(desk, { login, password, address })))
    throw new Refusal(400, 'Your current password is wrong.');
}
