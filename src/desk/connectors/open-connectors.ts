import { InputError } from '../../config/input-error.js';
import type { WebhookSettings } from '../config/branch.js';
import type { DeskParts } from '../parts.js';
import type { Connector, Connectors } from './connector.js';

function secretIn(variable: string): string {
  const secret = process.env[variable];
  if (!secret) throw new InputError(`branch.yaml takes a secret from the variable ${variable}, which is not set.`);
  return secret;
}

const webhook = async (settings: WebhookSettings | undefined): Promise<Connector | undefined> =>
  settings && (await import('./webhook.js')).webhookConnector(settings, secretIn(settings.secretFrom));

/** The connectors that branch.yaml sets up. A library is loaded only if one needs it. */
export async function openConnectors(parts: Pick<DeskParts, 'branch' | 'wording' | 'calendar'>): Promise<Connectors> {
  const { provider, refund, turnstile, hostNotice, mail } = parts.branch.connectors;
  const password = mail?.passwordFrom && secretIn(mail.passwordFrom);
  const mailer = mail && (await import('./mail.js')).mailConnector(mail, password, parts);
  const toHosts = (await webhook(hostNotice)) ?? mailer;
  return {
    'topup.credit': await webhook(provider),
    'payment.refund': await webhook(refund),
    'turnstile.open': await webhook(turnstile),
    'host.request': toHosts,
    'host.arrival': toHosts,
    'guest.pass': mailer,
  };
}
