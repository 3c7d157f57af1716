import type { ServerResponse } from 'node:http';
import type { Problem } from '../../contract/problem.js';

export function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  const charset = typeof body === 'string' && !type.includes('charset') ? '; charset=utf-8' : '';
  response.writeHead(status, { 'Content-Type': type + charset, 'Content-Length': Buffer.byteLength(body) }).end(body);
}

export function sendProblem(response: ServerResponse, problem: Problem): void {
  if (problem.retryAfter !== undefined) response.setHeader('Retry-After', problem.retryAfter);
  if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  send(response, problem.status, 'application/problem+json', JSON.stringify(problem));
}
