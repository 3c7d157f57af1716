import { statSync } from 'node:fs';
import type { Log } from '../../config/log.js';
import type { FindHosts } from '../../dialogue/errand.js';
import type { Host } from './host.js';
import { HostIndex } from './host-index.js';
import { readHosts } from './read-hosts.js';

const LINES_SHOWN = 10;

export interface Directory {
  /** Names only: what the assistant may know. */
  findHosts: FindHosts;
  find(nameOrEmail: string): Host[];
  /** Reads the file again if it has changed. When it cannot be read, the last good list stays. */
  refresh(): void;
}

function versionOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

export function loadDirectory(file: string, log: Pick<Log, 'warn'> = console): Directory {
  const read = (): HostIndex => {
    const { hosts, skipped } = readHosts(file);
    const lines = skipped.slice(0, LINES_SHOWN).join(', ') + (skipped.length > LINES_SHOWN ? ' and more' : '');
    if (lines) log.warn(`${file}: left out for want of a name or a valid e-mail address: line ${lines}`);
    if (hosts.length === 0) log.warn(`${file} lists nobody, so every visitor goes to reception.`);
    return new HostIndex(hosts);
  };
  let version = versionOf(file);
  let index = read();
  return {
    findHosts: (nameOrEmail) => [...new Set(index.find(nameOrEmail).map(({ name }) => name))],
    find: (nameOrEmail) => index.find(nameOrEmail),
    refresh(): void {
      const seen = versionOf(file);
      if (seen === version) return;
      version = seen;
      try {
        index = read();
      } catch (error) {
        log.warn(`${(error as Error).message} The earlier list stays in use.`);
      }
    },
  };
}
