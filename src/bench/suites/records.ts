// What reads a store that weeks of traffic have filled.
import { join } from 'node:path';
import { setUpManager } from '../load/branch.js';
import { scratchFolder } from '../load/run.js';
import { type Figures, figuresOf, figuresOfJob, timeEach } from '../measure/figures.js';
import type { Installation } from '../measure/installation.js';
import { runNode } from '../measure/program.js';
import { countTurns, DAY_MS, fillHistory, HISTORY_DAYS } from './history.js';
import type { Size } from './suite.js';

const STORED_TURNS = 100_000;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export async function* staffConsole(installation: Installation, size: Size): AsyncGenerator<Figures> {
  const { api, store } = installation;
  await fillHistory(installation, size(STORED_TURNS));
  const cookie = await setUpManager(api, store);
  const { id } = await store.db.selectFrom('conversations').select('id').limit(1).executeTakeFirstOrThrow();
  const period = `from=${dayOf(Date.now() - HISTORY_DAYS * DAY_MS)}&to=${dayOf(Date.now())}`;
  const paths = {
    overview: 'overview',
    queue: 'queue',
    'live conversations': 'conversations',
    'one transcript': `conversations/${id}`,
    'insights of today': 'insights',
    [`insights of ${HISTORY_DAYS} days`]: `insights?${period}`,
    'behind one figure': `insights/conversations?${period}&by=completed&value=parcel_choice`,
    'review list': 'review',
  };
  for (const [name, path] of Object.entries(paths)) {
    const calls = Array.from({ length: size(5) }, () => `/v1/staff/${path}`);
    yield figuresOf(`console, ${name}`, await timeEach(calls, (url) => api.send(url, { method: 'GET', cookie })));
  }
}

export async function* exporting(installation: Installation, size: Size): AsyncGenerator<Figures> {
  await fillHistory(installation, size(STORED_TURNS));
  const folder = scratchFolder();
  for (const [period, days] of Object.entries({ 'an hour': 1 / 24, 'a week': 7 })) {
    const since = new Date(Date.now() - Math.round(days * DAY_MS));
    const args = ['export', join(folder, `${period}.json`), '--since', since.toISOString()];
    const { totalMs, memoryMb } = await runNode('dist/cli/main.js', args, installation.env);
    const turns = await countTurns(installation.store, since.getTime());
    yield figuresOfJob(`export, ${period}`, turns, totalMs, memoryMb);
  }
}
