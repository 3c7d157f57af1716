import { once } from 'node:events';
import { type IncomingHttpHeaders, type IncomingMessage, type RequestOptions, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 180_000;
const PAUSE_MS = 250;

export interface Request {
  method?: string;
  body?: object;
  bearer?: string;
  cookie?: string;
}

interface Received {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

/** Not `fetch`: the customers share the server's cores, and it takes twice the processor time. */
async function call(url: string, options: RequestOptions, body: string | undefined): Promise<Received> {
  const sent = request(url, options).end(body);
  // An error after the headers also fails the reading of the body.
  sent.on('error', () => {});
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode ?? 0, headers: response.headers, text: await text(response) };
}

/** Calls any of the servers, and like a terminal tries again while they are away or busy. */
export class Api {
  retries = 0;
  readonly #urls: readonly string[];
  #calls = 0;

  constructor(urls: readonly string[]) {
    this.#urls = urls;
  }

  async send(path: string, { method = 'POST', body, bearer, cookie }: Request): Promise<Received> {
    const headers = {
      'content-type': 'application/json',
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(cookie && { cookie }),
    };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const url = this.#urls[this.#calls++ % this.#urls.length] + path;
      const answer = await call(url, { method, headers, signal }, body && JSON.stringify(body)).catch(() => undefined);
      if (answer && answer.status < 300) return answer;
      if (answer && !answer.headers['retry-after']) throw new Error(`${method} ${path}: ${answer.text}`);
      this.retries += 1;
      await sleep(PAUSE_MS, undefined, { signal });
    }
  }

  async post<Answer>(path: string, request: Request): Promise<Answer> {
    return JSON.parse((await this.send(path, request)).text) as Answer;
  }
}
