import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { parse, stringify } from 'yaml';
import { packagePath } from '../../src/config/paths.js';

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sportello-replies-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A config folder whose `replies.yaml` is the shipped one with these keys replaced. */
export function configWith(changes: object): string {
  const folder = scratchFolder();
  const shipped = parse(readFileSync(packagePath('config/replies.yaml'), 'utf8'));
  writeFileSync(join(folder, 'replies.yaml'), stringify({ ...shipped, ...changes }));
  return folder;
}

export type Answer = (response: ServerResponse) => void;

export const says =
  (content: string, finish_reason = 'stop'): Answer =>
  (response) =>
    response.end(JSON.stringify({ choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason }] }));

export const fails =
  (status: number, headers = {}): Answer =>
  (response) =>
    response.writeHead(status, headers).end('{"error": {"message": "about a parcel to Lyon"}}');

/** An OpenAI-compatible server on loopback, which gives these answers in turn. */
export async function startEndpoint(...answers: Answer[]) {
  const requests: { url?: string; headers: IncomingHttpHeaders; body: unknown }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    answers.shift()?.(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests, close };
}
