import { Webhook } from 'standardwebhooks';
import { InputError } from '../../config/input-error.js';
import { SECOND } from '../calendar.js';
import type { WebhookSettings } from '../config/branch.js';
import type { Connector, Outcome } from './connector.js';

const DONE = [200, 201, 204];
const REFUSED = 422;
/** The least that the Standard Webhooks specification allows is 24 bytes. */
const SECRET = /^whsec_[A-Za-z0-9+/]{32,}={0,2}$/;

function outcomeOf(status: number): Outcome {
  if (DONE.includes(status)) return { result: 'delivered' };
  return { result: status === REFUSED ? 'refused' : 'unknown', error: `The receiver answered ${status}` };
}

function causeOf({ name, cause }: Error): string {
  if (name === 'TimeoutError') return 'The receiver did not answer in time';
  return `The receiver could not be reached (${(cause as NodeJS.ErrnoException | undefined)?.code ?? name})`;
}

/** Posts deliveries signed after the Standard Webhooks specification. `webhook-id` is the same in every attempt. */
export function webhookConnector(settings: WebhookSettings, secret: string): Connector {
  if (!SECRET.test(secret)) {
    throw new InputError(`${settings.secretFrom} must hold "whsec_" and then at least 24 random bytes in base64.`);
  }
  const signer = new Webhook(secret);
  return {
    attempts: settings.attempts,
    async deliver({ id, kind, createdAt, data }): Promise<Outcome> {
      const body = JSON.stringify({ type: kind, timestamp: new Date(createdAt).toISOString(), data });
      const sentAt = new Date();
      const headers = {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(sentAt.getTime() / SECOND)),
        'webhook-signature': signer.sign(id, sentAt, body),
      };
      try {
        const signal = AbortSignal.timeout(Math.ceil(settings.timeoutSeconds * SECOND));
        const response = await fetch(settings.url, { method: 'POST', headers, body, redirect: 'manual', signal });
        await response.body?.cancel();
        return outcomeOf(response.status);
      } catch (error) {
        return { result: 'unknown', error: causeOf(error as Error) };
      }
    },
  };
}
