import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { openStore, type Store } from '../../store/store.js';
import { Api } from '../load/api.js';
import { ServerProcess } from '../load/server-process.js';
import { CROWD, overHttp, serve } from './customers.js';
import { Wording } from './wording.js';

/** A running server with a store of its own, and the wording that it has not yet heard. */
export interface Installation {
  server: ServerProcess;
  api: Api;
  store: Store;
  /** What points a command at this installation. */
  env: NodeJS.ProcessEnv;
  wording: Wording;
}

type Work<Result> = (installation: Installation) => Promise<Result>;

/** Works in a new database beside the given one, so that no real data is touched. */
async function inScratchDatabase<Result>(url: string, work: (url: string) => Promise<Result>): Promise<Result> {
  const name = `sportello_bench_${randomBytes(6).toString('hex')}`;
  const scratch = new URL(url);
  scratch.pathname = name;
  const owner = new pg.Client(url);
  await owner.connect();
  try {
    await owner.query(`create database ${name}`);
    return await work(scratch.href).finally(() => owner.query(`drop database ${name} with (force)`));
  } finally {
    await owner.end();
  }
}

async function running<Result>(data: string, databaseUrl: string | undefined, work: Work<Result>): Promise<Result> {
  const env = { SPORTELLO_DATA: data, DATABASE_URL: databaseUrl };
  const server = await new ServerProcess(env).start();
  const store = await openStore({ data, databaseUrl });
  try {
    return await work({ server, api: new Api([server.url]), store, env, wording: new Wording() });
  } finally {
    await store.close();
    await server.stop();
  }
}

export function withInstallation<Result>(
  { data, databaseUrl }: { data: string; databaseUrl?: string },
  work: Work<Result>,
): Promise<Result> {
  if (!databaseUrl) return running(data, undefined, work);
  return inScratchDatabase(databaseUrl, (scratch) => running(data, scratch, work));
}

export async function warmUp({ api, wording }: Installation, count: number): Promise<void> {
  await serve(overHttp(api), [...wording.visits(count), ...wording.questions(Math.ceil(count / 4))], CROWD);
}
