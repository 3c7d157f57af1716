import type { Request, Response } from 'express';
import { ACCOUNT_API, type Session } from '../../../contract/staff/accounts.js';
import { SECOND } from '../../../desk/calendar.js';
import {
  addMember,
  changeMember,
  checkPassword,
  hasManager,
  listMembers,
  setUp,
} from '../../../desk/staff/accounts.js';
import { SESSION_MS, type SignedIn, signIn, signOut } from '../../../desk/staff/sessions.js';
import { releaseAbandoned } from '../../../desk/takeover/help.js';
import type { StaffMember } from '../../../engine/desk-port.js';
import { readSessionCookie, setSessionCookie } from '../../access/session-cookie.js';
import { type Route, route } from '../../http/route.js';
import type { Services } from '../../services.js';

/** For each address. Every one of these calls costs a slow password hash. */
const PASSWORD_CALLS_PER_MINUTE = 30;

const tokenOf = ({ headers }: Request): string => readSessionCookie(headers) ?? '';

const sessionOf = async ({ store, settings }: Services, member?: StaffMember): Promise<Session> => ({
  member: member ? { id: member.id, name: member.name, role: member.kind } : null,
  setupNeeded: !member && !(await hasManager(store.db)),
  demo: settings.demo,
});

function welcome(services: Services, response: Response, { token, member }: SignedIn): Promise<Session> {
  setSessionCookie(response, services.settings, token, SESSION_MS / SECOND);
  return sessionOf(services, member);
}

export const accountRoutes: Route[] = [
  route({
    ...ACCOUNT_API.session,
    handle: ({ caller, services }) => sessionOf(services, caller.kind === 'anyone' ? undefined : caller),
  }),
  route({
    ...ACCOUNT_API.signIn,
    perMinute: PASSWORD_CALLS_PER_MINUTE,
    handle: async ({ body, request, response, services }) =>
      welcome(services, response, await signIn(services.desk, { ...body, address: request.ip ?? '' })),
  }),
  route({
    ...ACCOUNT_API.setUp,
    perMinute: PASSWORD_CALLS_PER_MINUTE,
    handle: async ({ body: { token, ...manager }, response, services }) =>
      welcome(services, response, await setUp(services.desk, token, manager)),
  }),
  route({
    ...ACCOUNT_API.signOut,
    handle: async ({ request, response, services }) => {
      await signOut(services.desk, tokenOf(request));
      await releaseAbandoned(services.desk);
      setSessionCookie(response, services.settings, '', 0);
    },
  }),
  route({
    ...ACCOUNT_API.changePassword,
    perMinute: PASSWORD_CALLS_PER_MINUTE,
    handle: async ({ caller, body, request, services: { desk } }) => {
      await checkPassword(desk, caller.id, body.current, request.ip ?? '');
      await changeMember(desk, caller.id, { password: body.password }, tokenOf(request));
    },
  }),
  route({ ...ACCOUNT_API.members, handle: ({ services }) => listMembers(services.desk) }),
  route({ ...ACCOUNT_API.addMember, handle: ({ body, services }) => addMember(services.desk, body) }),
  route({
    ...ACCOUNT_API.changeMember,
    handle: ({ params, body, request, services }) => changeMember(services.desk, params.id, body, tokenOf(request)),
  }),
];
