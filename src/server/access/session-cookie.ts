import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Settings } from '../settings.js';

export const SESSION_COOKIE = 'sportello_session';

export const readSessionCookie = ({ cookie }: IncomingHttpHeaders): string | undefined =>
  cookie === undefined ? undefined : parseCookie(cookie)[SESSION_COOKIE];

/** Signs a browser in for `seconds`. With an empty token and no seconds it signs it out. */
export function setSessionCookie(response: ServerResponse, settings: Settings, token: string, seconds: number): void {
  const cookie = stringifySetCookie({
    name: SESSION_COOKIE,
    value: token,
    path: '/',
    maxAge: seconds,
    httpOnly: true,
    sameSite: 'strict',
    secure: settings.publicUrl?.startsWith('https:'),
  });
  response.setHeader('Set-Cookie', cookie);
}
