import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';

export interface Hook {
  id: string;
  type: string;
  data: Record<string, string | number>;
}

process.env.TEST_WEBHOOK_SECRET ??= `whsec_${randomBytes(24).toString('base64')}`;

/** A webhook receiver on loopback, which checks every signature. A test sets `answer` to inject a fault. */
export async function webhookReceiver() {
  const receiver = {
    hooks: [] as Hook[],
    /** A status; `hang` never answers and `drop` cuts the connection. */
    answer: (_hook: Hook): number | Promise<number> | 'hang' | 'drop' => 200,
    of: (type: string) => receiver.hooks.filter((hook) => hook.type === type),
    /** What a receiver that honours the idempotency key has acted on. */
    distinct: (type: string) => new Set(receiver.of(type).map(({ id }) => id)).size,
  };
  const server = createServer(async (request, response) => {
    const headers = request.headers as Record<string, string>;
    const signed = new Webhook(process.env.TEST_WEBHOOK_SECRET ?? '').verify(await text(request), headers);
    const hook = { ...(signed as Hook), id: headers['webhook-id'] };
    receiver.hooks.push(hook);
    const answer = await receiver.answer(hook);
    if (answer === 'drop') request.socket.destroy();
    else if (answer !== 'hang') response.writeHead(answer).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`;
  return Object.assign(receiver, { settings: { url, secretFrom: 'TEST_WEBHOOK_SECRET', timeoutSeconds: 30 } });
}

const unquoted = (mail: string) =>
  mail.replaceAll('=\r\n', '').replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** An SMTP server on loopback. It answers an address in `refused` with that code. */
export async function mailServer() {
  const mails: { to: string[]; raw: string }[] = [];
  const refused = new Map<string, number>();
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) =>
      done(refused.has(address) ? Object.assign(new Error(address), { responseCode: refused.get(address) }) : null),
    onData: async (stream, { envelope }, done) => {
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), raw: unquoted(await text(stream)) });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  const { port } = server.server.address() as AddressInfo;
  return {
    mails,
    refused,
    settings: { host: '127.0.0.1', port, tls: 'none', from: 'reception@example.com', timeoutSeconds: 30 },
    /** The token of the host's link in a mail. */
    token: (index = -1) => /\/host#([\w-]+)/.exec(mails.at(index)?.raw ?? '')?.[1] ?? '',
  };
}
