import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 180_000;
const PAUSE_MS = 250;

export interface Request {
  method?: string;
  body?: object;
  bearer?: string;
  cookie?: string;
}

/** Calls any of the servers, and like a terminal tries again while they are away or busy. */
export class Api {
  retries = 0;
  readonly #urls: readonly string[];
  #calls = 0;

  constructor(urls: readonly string[]) {
    this.#urls = urls;
  }

  async send(
    path: string,
    { method = 'POST', body, bearer, cookie }: Request,
  ): Promise<{ text: string; headers: Headers }> {
    const headers = {
      'content-type': 'application/json',
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(cookie && { cookie }),
    };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const url = this.#urls[this.#calls++ % this.#urls.length] + path;
      const answer = await fetch(url, { method, headers, body: body && JSON.stringify(body), signal })
        .then(async (response) => ({ status: response.status, headers: response.headers, text: await response.text() }))
        .catch(() => undefined);
      if (answer && answer.status < 300) return answer;
      if (answer && !answer.headers.has('retry-after')) throw new Error(`${method} ${path}: ${answer.text}`);
      this.retries += 1;
      await sleep(PAUSE_MS, undefined, { signal });
    }
  }

  async post<Answer>(path: string, request: Request): Promise<Answer> {
    return JSON.parse((await this.send(path, request)).text) as Answer;
  }
}
