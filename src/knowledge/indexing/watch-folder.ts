import { basename, resolve } from 'node:path';
import { watch } from 'chokidar';
import { isLitter } from './list-files.js';

/** A copy of many files, or of a large one, is left to settle before it is read. */
const QUIET_MS = 500;

/** Calls `onChange` after changes in a folder tree, one call at a time. Returns a function that stops watching. */
export function watchFolder(
  folder: string,
  onChange: () => Promise<void>,
  onFault: (error: Error) => void,
): () => Promise<void> {
  const root = resolve(folder);
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(onChange).catch(onFault);
    }, QUIET_MS);
  };
  const watcher = watch(root, { ignoreInitial: true, ignored: (path) => path !== root && isLitter(basename(path)) })
    .on('all', schedule)
    // Catches what changed between the first indexing and the watcher's own first scan.
    .on('ready', schedule)
    .on('error', (error) => onFault(error as Error));

  return async () => {
    await watcher.close();
    clearTimeout(timer);
    await running;
  };
}
