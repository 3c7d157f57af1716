import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from '../../engine/refusal.js';
import { hashSecret } from '../../store/secrets.js';
import type { Services } from '../services.js';
import type { Caller, CallerKind } from './callers.js';
import { readSessionCookie } from './session-cookie.js';

/** What a call offers as proof of who makes it. */
export interface Credentials {
  headers: IncomingHttpHeaders;
  /** A key, or the metrics token. */
  key: string | undefined;
  conversation: { id: string; token: string } | undefined;
}

type Proof = (credentials: Credentials, services: Services) => Promise<Caller | undefined>;

export const bearerOf = ({ authorization }: IncomingHttpHeaders): string | undefined =>
  authorization?.replace(/^Bearer +/i, '');

const byKey: Proof = async ({ key }, { desk }) => (key ? desk.holderOfKey(key) : undefined);

/** A cookie counts only on a call from our own pages, which is what stops a forged request. */
const bySession: Proof = async ({ headers }, { desk, site }) => {
  const token = readSessionCookie(headers);
  return token && site.isFirstParty(headers) ? desk.holderOfSession(token) : undefined;
};

const PROOFS: Record<CallerKind, { prove: Proof; needs: string }> = {
  anyone: { prove: async () => ({ kind: 'anyone' }), needs: 'nothing' },
  // A wrong or revoked key is refused even here, so that it is noticed.
  local: {
    prove: async ({ headers, key }, { site }) => (!key && site.isLocal(headers) ? { kind: 'local' } : undefined),
    needs: 'a direct call to a loopback server',
  },
  customer: {
    prove: async ({ conversation }, { conversations }) =>
      conversation && (await conversations.admits(conversation.id, conversation.token))
        ? { kind: 'customer', id: conversation.id }
        : undefined,
    needs: 'the token of a conversation that has not ended',
  },
  monitor: {
    prove: async ({ key }, { settings: { metricsToken } }) =>
      key && metricsToken && hashSecret(key) === hashSecret(metricsToken) ? { kind: 'monitor' } : undefined,
    needs: 'the metrics token',
  },
  terminal: { prove: byKey, needs: 'a terminal key' },
  device: { prove: byKey, needs: 'a device key' },
  clerk: { prove: bySession, needs: 'a staff sign-in' },
  manager: { prove: bySession, needs: "a manager's sign-in" },
};

/** The first of `kinds` that the credentials prove, or the refusal to answer with. */
export async function identify(
  kinds: readonly CallerKind[],
  credentials: Credentials,
  services: Services,
): Promise<Caller | Refusal> {
  let known = false;
  for (const kind of kinds) {
    const caller = await PROOFS[kind].prove(credentials, services);
    if (caller && (caller.kind === kind || caller.kind === 'manager')) return caller;
    known ||= caller !== undefined;
  }
  return new Refusal(known ? 403 : 401, `This call needs ${kinds.map((kind) => PROOFS[kind].needs).join(', or ')}.`);
}
