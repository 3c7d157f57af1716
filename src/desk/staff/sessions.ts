import type { SelectQueryBuilder } from 'kysely';
import type { StaffMember } from '../../engine/desk-port.js';
import { Refusal } from '../../engine/refusal.js';
import { tally } from '../../store/desk-queries.js';
import type { StaffRow } from '../../store/desk-tables.js';
import { hashSecret, newSecret } from '../../store/secrets.js';
import type { Database, Tables } from '../../store/tables.js';
import { HOUR, MINUTE, SECOND } from '../calendar.js';
import type { DeskParts } from '../parts.js';
import { passwordFits } from './passwords.js';

export const SESSION_MS = 12 * HOUR;
/** A clerk whose console has made no call for this long has gone away. */
const PRESENCE_MS = 5 * MINUTE;
const SEEN_EVERY_MS = 20 * SECOND;
const PAUSE_MS = 15 * MINUTE;
/** The second is higher, so that a stranger elsewhere cannot lock a clerk out with a few guesses. */
const TRIES = { fromOneAddress: 5, fromAnywhere: 50 };

export interface SignedIn {
  token: string;
  member: StaffMember;
}

export interface Attempt {
  login: string;
  password: string;
  address: string;
}

const asMember = ({ id, name, role }: StaffRow): StaffMember => ({ kind: role, id, name });

/** Counts the try before the password is checked, and whether or not the login exists. */
async function countTry({ store, now }: DeskParts, name: string, allowed: number): Promise<void> {
  await store.db.deleteFrom('tallies').where('name', '=', name).where('expires_at', '<=', now()).execute();
  if ((await tally(store.db, name, now() + PAUSE_MS)) <= allowed) return;
  throw new Refusal(429, `Too many failed attempts. Wait ${PAUSE_MS / MINUTE} minutes.`, PAUSE_MS / SECOND);
}

/** The active member whose login and password these are. */
export async function authenticate(desk: DeskParts, attempt: Attempt): Promise<StaffRow | undefined> {
  const { db } = desk.store;
  const here = `sign-in ${hashSecret(`${attempt.login} ${attempt.address}`)}`;
  const anywhere = `sign-in ${hashSecret(attempt.login)}`;
  await countTry(desk, here, TRIES.fromOneAddress);
  await countTry(desk, anywhere, TRIES.fromAnywhere);
  const row = await db.selectFrom('staff').selectAll().where('login', '=', attempt.login).executeTakeFirst();
  if (!(await passwordFits(attempt.password, row?.password_hash)) || !row?.active) return undefined;
  await db.deleteFrom('tallies').where('name', 'in', [here, anywhere]).execute();
  return row;
}

export async function startSession(db: Database, row: StaffRow, now: number): Promise<SignedIn> {
  const token = newSecret();
  const session = { token_hash: hashSecret(token), staff_id: row.id, seen_at: now, expires_at: now + SESSION_MS };
  await db.insertInto('sessions').values(session).execute();
  return { token, member: asMember(row) };
}

export async function signIn(desk: DeskParts, attempt: Attempt): Promise<SignedIn> {
  const row = await authenticate(desk, attempt);
  if (!row) throw new Refusal(401, 'The login or the password is wrong.');
  return startSession(desk.store.db, row, desk.now());
}

export async function signOut({ store }: DeskParts, token: string): Promise<void> {
  await store.db.deleteFrom('sessions').where('token_hash', '=', hashSecret(token)).execute();
}

export async function holderOfSession({ store, now }: DeskParts, token: string): Promise<StaffMember | undefined> {
  const hash = hashSecret(token);
  const row = await store.db
    .selectFrom('sessions')
    .innerJoin('staff', 'staff.id', 'sessions.staff_id')
    .selectAll()
    .where('token_hash', '=', hash)
    .where('expires_at', '>', now())
    .where('active', '=', 1)
    .executeTakeFirst();
  if (row && row.seen_at < now() - SEEN_EVERY_MS) {
    await store.db.updateTable('sessions').set({ seen_at: now() }).where('token_hash', '=', hash).execute();
  }
  return row && asMember(row);
}

/** The staff who have a console open. */
export const presentStaff = (db: Database, now: number): SelectQueryBuilder<Tables, 'sessions', { staff_id: string }> =>
  db
    .selectFrom('sessions')
    .select('staff_id')
    .where('seen_at', '>', now - PRESENCE_MS)
    .where('expires_at', '>', now);
