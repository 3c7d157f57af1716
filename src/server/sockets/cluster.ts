import { createAdapter } from '@socket.io/postgres-adapter';
import type { PoolClient } from 'pg';
import type { Server } from 'socket.io';
import { createPool } from '../../store/postgres.js';
import type { Services } from '../services.js';

/** Carries broadcasts between the servers that share a database. Returns how to hang up, once `io` has closed. */
export async function joinCluster(io: Server, url: string, { broadcast, log }: Services): Promise<() => void> {
  const pool = createPool(url);
  // The adapter never returns a listening connection that has died, so each outage would cost the pool a place.
  const lent = new Set<PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_error, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.once('end', () => setImmediate(() => lent.has(client) && client.release(true))),
  );
  // The adapter keeps large packets here. Ours are short hints, but it tidies the table regardless.
  await pool.query(`
    select pg_advisory_xact_lock(hashtext('sportello adapter'));
    create table if not exists socket_io_attachments (id bigserial unique, created_at timestamptz default now(), payload bytea)
  `);
  io.adapter(createAdapter(pool, { errorHandler: (err) => log.warn({ err }, 'other servers cannot be reached') }));
  io.on('hint', (topic: string, key: string) => broadcast.publishHere(topic, key));
  broadcast.relayThrough((topic, key) => io.serverSideEmit('hint', topic, key));
  // Not awaited: an adapter that is closed while it connects keeps that connection.
  return () => void pool.end();
}
