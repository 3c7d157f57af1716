import { chmodSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../config/input-error.js';
import { SqliteConnection } from './connection.js';

function runOn<Row>(file: string, sql: string, ...parameters: string[]): Row[] {
  const connection = new SqliteConnection(file);
  try {
    return connection.query<Row>({ sql, parameters }).rows;
  } finally {
    connection.close();
  }
}

function copyChecked(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  // Made aside and then moved, so that a file under the target's name is always whole.
  const scratch = mkdtempSync(join(dirname(target), '.backup-'));
  const draft = join(scratch, 'copy.db');
  try {
    runOn(source, 'vacuum into ?', draft);
    const [verdict] = runOn<{ quick_check: string }>(draft, 'pragma quick_check');
    if (verdict?.quick_check !== 'ok') throw new Error(`the copy is damaged: ${verdict?.quick_check}`);
    chmodSync(draft, 0o600);
    renameSync(draft, target);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Writes one consistent moment of a store to a new file. A server may go on writing meanwhile. */
export function copyStore(source: string, target: string): void {
  if (!existsSync(source)) throw new InputError(`There is no store at ${source}.`);
  // A log left by another store would be replayed into the copy.
  const taken = [target, `${target}-wal`].find((file) => existsSync(file));
  if (taken) throw new InputError(`${taken} exists already, and is never overwritten. Move it, or name another.`);
  try {
    copyChecked(source, target);
  } catch (error) {
    throw new InputError(`Cannot copy ${source} to ${target}: ${(error as Error).message}`);
  }
}
