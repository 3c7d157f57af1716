// 100,000 turns through one server, and 2,000 idle sockets on another. With DATABASE_URL, on that database.
// Usage: node dist/bench/soak.js [--scale 0.01]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Client, connect } from '../client/index.js';
import { newSecret } from '../store/secrets.js';
import { Api } from './load/api.js';
import { check, inParallel, scaled, scratchFolder } from './load/run.js';
import { ServerProcess } from './load/server-process.js';
import { play, VISITS } from './load/visits.js';

const CUSTOMERS = 16;
const STRETCHES = 10;
const SOCKET_BUDGET_MB = 150;
/** Longer than Socket.IO's ping interval, so that every socket has shown itself alive. */
const IDLE_MS = 30_000;
const TOLERANCE = 1.15;

const { scale } = parseArgs({ options: { scale: { type: 'string', default: '1' } } }).values;
const metricsToken = newSecret();
const visits = Object.values(VISITS);
let serial = 0;

const startServer = (): Promise<ServerProcess> =>
  new ServerProcess({
    SPORTELLO_DATA: scratchFolder(),
    SPORTELLO_METRICS_TOKEN: metricsToken,
    DATABASE_URL: process.env.DATABASE_URL,
  }).start();

async function gauge(api: Api, name: string): Promise<number> {
  const { text } = await api.send('/metrics', { method: 'GET', bearer: metricsToken });
  return Number(new RegExp(`^${name} (\\S+)`, 'm').exec(text)?.[1]);
}
const memoryMb = async (api: Api): Promise<number> =>
  Math.round((await gauge(api, 'process_resident_memory_bytes')) / 1e6);

interface Stretch {
  turns: number;
  turnsPerSecond: number;
  medianMs: number;
  memoryMb: number;
}

async function runTurns(api: Api, count: number): Promise<Stretch> {
  const times: number[] = [];
  const began = performance.now();
  await inParallel(CUSTOMERS, async () => {
    while (times.length < count) {
      serial += 1;
      const texts = visits[serial % visits.length]?.(serial) ?? [];
      const { id, token } = await play(api, texts, (_turn, milliseconds) => times.push(milliseconds));
      await api.send(`/v1/conversations/${id}`, { method: 'DELETE', bearer: token });
    }
  });
  return {
    turns: times.length,
    turnsPerSecond: Math.round((times.length * 1000) / (performance.now() - began)),
    medianMs: Math.round(times.sort((a, b) => a - b)[times.length >> 1] ?? 0),
    memoryMb: await memoryMb(api),
  };
}

async function soak(): Promise<void> {
  const server = await startServer();
  const api = new Api([server.url]);
  const stretches: Stretch[] = [];
  while (stretches.length < STRETCHES) {
    stretches.push(await runTurns(api, scaled(100_000 / STRETCHES, scale)));
    console.log(JSON.stringify(stretches.at(-1)));
  }
  const [first, middle, last] = [0, STRETCHES / 2 - 1, STRETCHES - 1].map((at) => stretches[at]) as [
    Stretch,
    Stretch,
    Stretch,
  ];
  check(
    `memory levels off: ${middle.memoryMb} MB half-way, ${last.memoryMb} MB at the end`,
    last.memoryMb <= middle.memoryMb * TOLERANCE,
  );
  check(
    `the last turns are as fast as the first: ${first.turnsPerSecond} and ${last.turnsPerSecond} a second`,
    last.turnsPerSecond * TOLERANCE >= first.turnsPerSecond,
  );
  check('no call had to be sent again, and the server stops cleanly', api.retries === 0 && (await server.stop()) === 0);
}

/** On a fresh server, where no memory freed after the soak can hide what the sockets take. */
async function idleSockets(): Promise<void> {
  const server = await startServer();
  const api = new Api([server.url]);
  const before = (await runTurns(api, scaled(200, scale))).memoryMb;
  const count = scaled(2000, scale);
  const clients: Client[] = [];
  await inParallel(CUSTOMERS, async () => {
    while (clients.length < count) {
      const client = connect({ url: server.url });
      clients.push(client);
      await client.open();
    }
  });
  await sleep(scaled(IDLE_MS, scale));
  const [open, extra] = [await gauge(api, 'sportello_sockets'), (await memoryMb(api)) - before];
  check(
    `${open} idle sockets, each with a conversation, take ${extra} MB`,
    open === count && extra <= SOCKET_BUDGET_MB,
  );
  for (const client of clients) client.disconnect();
  await server.stop();
}

await soak();
await idleSockets();
