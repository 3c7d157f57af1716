import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Api } from '../load/api.js';
import { scratchFolder } from '../load/run.js';
import { type Converse, stopwatch } from '../measure/customers.js';
import { type Environment, setUpFile } from './environment.js';

export interface RasaServer {
  api: Api;
  pid?: number;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** `rasa run` on loopback, with an empty tracker store. */
export async function withRasa<Result>(
  { rasa, env }: Environment,
  model: string,
  work: (server: RasaServer) => Promise<Result>,
): Promise<Result> {
  const port = await freePort();
  const files = ['--endpoints', setUpFile('endpoints.yml'), '--credentials', setUpFile('credentials.yml')];
  const args = ['run', '--enable-api', '--interface', '127.0.0.1', '--port', String(port), '--model', model, ...files];
  const child = spawn(rasa, args, { cwd: scratchFolder(), env, stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => child.kill('SIGKILL'));
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => {
    log = (log + chunk).slice(-2000);
  });
  const died = closed.then(() => Promise.reject(new Error(`Rasa stopped: ${log}`)));

  const api = new Api([`http://127.0.0.1:${port}`]);
  try {
    return await Promise.race([died, api.send('/status', { method: 'GET' }).then(() => work({ api, pid: child.pid }))]);
  } finally {
    child.kill('SIGKILL');
    await closed;
  }
}

export const overRestChannel =
  (api: Api): Converse =>
  async (texts) => {
    const sender = randomUUID();
    const { times, lap } = stopwatch();
    let completed = false;
    for (const message of texts) {
      const replies = await api.post<{ custom?: object }[]>('/webhooks/rest/webhook', { body: { sender, message } });
      // The channel answers a turn that failed with 200 and no reply, which must not pass for a quick turn.
      if (replies.length === 0) throw new Error(`Rasa gave no reply to "${message}"`);
      lap();
      completed = replies.some(({ custom }) => custom);
    }
    return { times, completed };
  };
