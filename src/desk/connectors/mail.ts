import { createTransport, type SendMailOptions } from 'nodemailer';
import { SECOND } from '../calendar.js';
import type { MailSettings } from '../config/branch.js';
import type { DeskParts } from '../parts.js';
import { qrImage } from '../visits/pass-code.js';
import type { Values } from '../wording.js';
import type { Connector, Delivery, Outcome } from './connector.js';

const PERMANENT_FAILURE = 500;

type Words = Pick<DeskParts, 'wording' | 'calendar'>;

/** Plain text only, so that nothing which a visitor typed can become markup. */
async function compose({ wording, calendar }: Words, { kind, data }: Delivery): Promise<SendMailOptions> {
  if (!('hostName' in data)) throw new Error(`${kind} is not sent by mail`);
  const mail = (name: 'hostRequest' | 'hostArrival' | 'pass', address: string, more: Values = {}): SendMailOptions => {
    const values = { guest_name: data.guestName, host_name: data.hostName, ...more };
    const [subject, text] = [wording.text(`mail.${name}.subject`, values), wording.text(`mail.${name}.body`, values)];
    return { to: { name: '', address }, subject, text };
  };
  if ('code' in data) {
    const attachments = [{ filename: 'pass.png', content: await qrImage(data.code) }];
    return {
      ...mail('pass', data.guestEmail, { code: data.code, time: calendar.spoken(data.meetingAt) }),
      attachments,
    };
  }
  if (!('round' in data)) return mail('hostArrival', data.hostEmail);
  return mail('hostRequest', data.hostEmail, { link: data.link ?? '', time: calendar.spoken(data.expiresAt) });
}

export function mailConnector(settings: MailSettings, password: string | undefined, words: Words): Connector {
  const { host, port, tls, from, user, attempts } = settings;
  const timeout = settings.timeoutSeconds * SECOND;
  const transport = createTransport({
    host,
    port,
    secure: tls === 'implicit',
    requireTLS: tls === 'starttls',
    ignoreTLS: tls === 'none',
    auth: user ? { user, pass: password } : undefined,
    connectionTimeout: timeout,
    greetingTimeout: timeout,
    socketTimeout: timeout,
    dnsTimeout: timeout,
  });
  return {
    attempts,
    async deliver(delivery): Promise<Outcome> {
      const mail = await compose(words, delivery);
      try {
        const headers = { 'Auto-Submitted': 'auto-generated' };
        await transport.sendMail({ ...mail, from, headers, messageId: `<${delivery.id}@sportello>` });
        return { result: 'delivered' };
      } catch (error) {
        // The server's own words may quote an address.
        const { code, responseCode } = error as { code?: string; responseCode?: number };
        const result = (responseCode ?? 0) >= PERMANENT_FAILURE ? 'refused' : 'unknown';
        return { result, error: `The mail server did not take the message (${responseCode ?? code})` };
      }
    },
  };
}
