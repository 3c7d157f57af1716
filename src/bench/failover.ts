// Two servers on one PostgreSQL under 200 live conversations. Each is killed ten times, and the database is
// restarted once. Give it an empty database that nothing else uses, and the command that restarts it.
// Usage: node dist/bench/failover.js DATABASE_URL 'pg_ctl -D FOLDER -m immediate -l LOG restart' [--scale 0.1]
import { exec } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import type { StoredTurn } from '../contract/conversation.js';
import type { PaymentRequest } from '../contract/devices.js';
import { readMessages } from '../store/conversation-queries.js';
import { openStore } from '../store/store.js';
import { Api } from './load/api.js';
import { setUpManager, setUpTerminal, startProvider, type TerminalKeys } from './load/branch.js';
import { check, inParallel, scaled, scratchFolder } from './load/run.js';
import { ServerProcess } from './load/server-process.js';
import { play, VISITS } from './load/visits.js';

const THINKING_MS = 2000;
const BETWEEN_FAULTS_MS = 4000;
/** Long enough for the outbox leases of killed servers to run out. */
const SETTLING_MS = 150_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
});
const [databaseUrl, restartDatabase] = positionals;
if (!databaseUrl || !restartDatabase) throw new Error('Give a PostgreSQL URL and the command that restarts its server');

const store = await openStore({ data: '', databaseUrl });
if (await store.db.selectFrom('conversations').select('id').executeTakeFirst())
  throw new Error('The database is not empty');
const provider = await startProvider();
const env = { ...provider.env, DATABASE_URL: databaseUrl, SPORTELLO_IDLE_SECONDS: '3600' };
const servers = await Promise.all(
  [1, 2].map(() => new ServerProcess({ ...env, SPORTELLO_DATA: scratchFolder() }).start()),
);
const api = new Api(servers.map(({ url }) => url));
const cookie = await setUpManager(api, store);
const terminals = await Promise.all(
  Array.from({ length: scaled(200, values.scale) }, (_, index) => setUpTerminal(api, cookie, `Kiosk ${index}`)),
);

const acknowledged = new Map<string, StoredTurn[]>();
const charged = new Set<string>();
let open = true;
let serial = 0;

/** Reports the charge twice at once, as a reader that lost an answer would. */
async function payByCard(bearer: string): Promise<void> {
  const { payment } = await api.post<{ payment: PaymentRequest | null }>('/v1/device/payment-claims', { bearer });
  if (!payment) return;
  const body = {
    outcome: 'approved',
    reference: `charge-${charged.add(payment.orderId).size}`,
    amount: payment.amount,
  };
  await inParallel(2, () => api.post(`/v1/device/payments/${payment.orderId}`, { bearer, body }));
}

async function useTerminal({ terminal, reader }: TerminalKeys): Promise<void> {
  const note = (turn: StoredTurn, _milliseconds: number, id: string): Promise<void> => {
    acknowledged.set(id, [...(acknowledged.get(id) ?? []), turn]);
    return sleep(Math.random() * THINKING_MS);
  };
  while (open) {
    await play(api, serial++ % 2 ? VISITS.ticket() : VISITS.topUp(serial), note, terminal);
    await payByCard(reader);
  }
}

async function injectFaults(restart: string): Promise<void> {
  const rounds = scaled(10, values.scale);
  for (let round = 1; round <= rounds; round++) {
    for (const server of servers) {
      await sleep(BETWEEN_FAULTS_MS);
      await server.stop('SIGKILL');
      await server.start();
    }
    if (round === Math.ceil(rounds / 2)) await promisify(exec)(restart);
    console.log(`round ${round} of ${rounds}: ${acknowledged.size} conversations, ${api.retries} calls sent again`);
  }
  await sleep(BETWEEN_FAULTS_MS);
  open = false;
}

async function checkTurns(): Promise<void> {
  let differing = 0;
  for (const [id, turns] of acknowledged) {
    const stored = (await readMessages(store.db, id)).flatMap((entry) => (entry.type === 'turn' ? [entry.turn] : []));
    if (JSON.stringify(stored) !== JSON.stringify(turns)) differing += 1;
  }
  const count = [...acknowledged.values()].flat().length;
  check(
    `${count} acknowledged turns: ${differing} conversations have one lost, doubled or changed`,
    count > 0 && differing === 0,
  );
}

const announced = (type: string): StoredTurn['actions'] =>
  [...acknowledged.values()].flat().flatMap(({ actions }) => actions.filter((action) => action.type === type));

async function checkTickets(): Promise<void> {
  const given = announced('ticket.issued').map(({ slots }) => slots.ticket_number);
  const stored = await store.db.selectFrom('tickets').select('number').execute();
  const distinct = new Set(given).size;
  check(
    `${given.length} tickets given, ${distinct} numbers, ${stored.length} stored`,
    distinct > 0 && distinct === given.length && distinct === stored.length,
  );
}

async function checkOrders(): Promise<void> {
  const undelivered = store.db.selectFrom('outbox').select('id').where('due_at', 'is not', null);
  for (const deadline = Date.now() + SETTLING_MS; Date.now() < deadline && (await undelivered.executeTakeFirst()); )
    await sleep(1000);
  const orders = await store.db.selectFrom('orders').select(['id', 'status']).execute();
  const placed = announced('order.placed').length;
  check(`${placed} orders confirmed, ${orders.length} stored`, placed === orders.length);
  const twice = [...provider.keysByOrder].filter(
    ([id, deliveries]) => deliveries.size > (charged.has(id) ? 1 : 0),
  ).length;
  check(`${twice} orders credited twice or unpaid`, twice === 0);
  const credited = orders.filter(({ id, status }) => status === 'credited' && provider.keysByOrder.has(id)).length;
  check(`${charged.size} cards charged, ${credited} orders credited`, credited > 0 && credited === charged.size);
}

await Promise.all([...terminals.map(useTerminal), injectFaults(restartDatabase)]);
await checkTurns();
await checkTickets();
await checkOrders();
await Promise.all([...servers.map((server) => server.stop()), store.close()]);
