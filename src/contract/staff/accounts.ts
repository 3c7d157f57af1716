import { z } from 'zod';
import { ANYONE, MANAGER, Name, STAFF } from './fields.js';

const Role = z.enum(['clerk', 'manager']);
const Login = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9._@-]{2,100}$/, 'Expected 2 to 100 letters, digits or . _ @ -');
const Password = z.string().min(10).max(200);

export const Member = z.object({
  id: z.string(),
  login: z.string(),
  name: z.string(),
  role: Role,
  active: z.boolean(),
});
export type Member = z.infer<typeof Member>;

export const NewMember = z.object({ login: Login, name: Name, role: Role, password: Password });
export type NewMember = z.infer<typeof NewMember>;

export const MemberChange = z.object({ name: Name, role: Role, active: z.boolean(), password: Password }).partial();
export type MemberChange = z.infer<typeof MemberChange>;

export const Session = z.object({
  member: Member.pick({ id: true, name: true, role: true }).nullable(),
  setupNeeded: z.boolean().describe('There is no manager yet. The server prints a link that creates one'),
  demo: z.boolean(),
});
export type Session = z.infer<typeof Session>;

export const ACCOUNT_API = {
  session: {
    method: 'get',
    path: '/v1/session',
    summary: 'Who is signed in, if anyone',
    callers: ['clerk', 'anyone'],
    answer: Session,
  },
  signIn: {
    method: 'post',
    path: '/v1/session',
    summary: 'Sign in, setting the session cookie. Repeated failures get 429',
    callers: ANYONE,
    body: z.object({ login: z.string().trim().toLowerCase().max(100), password: z.string().max(200) }),
    answer: Session,
  },
  signOut: {
    method: 'delete',
    path: '/v1/staff/session',
    summary: 'Sign out, handing back any conversation taken over',
    callers: STAFF,
  },
  setUp: {
    method: 'post',
    path: '/v1/setup',
    summary: 'Create a manager with the token of a one-time link, /staff#setup=TOKEN, and sign in',
    callers: ANYONE,
    body: NewMember.omit({ role: true }).extend({ token: z.string().max(100) }),
    answer: Session,
  },
  changePassword: {
    method: 'put',
    path: '/v1/staff/password',
    summary: "Change one's own password, which signs out one's other browsers",
    callers: STAFF,
    body: z.object({ current: z.string().max(200), password: Password }),
  },
  members: {
    method: 'get',
    path: '/v1/staff/members',
    summary: 'Every staff login',
    callers: MANAGER,
    answer: z.array(Member),
  },
  addMember: {
    method: 'post',
    path: '/v1/staff/members',
    summary: 'Add a staff login',
    callers: MANAGER,
    body: NewMember,
    status: 201,
    answer: Member,
  },
  changeMember: {
    method: 'patch',
    path: '/v1/staff/members/:id',
    summary: 'Rename, promote or deactivate a login, or reset its password',
    callers: MANAGER,
    body: MemberChange,
    answer: Member,
  },
} as const;
