import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log } from '../../config/log.js';
import { readerFor } from '../reading/formats.js';
import type { Outline } from '../reading/outline.js';
import type { Encoder } from '../search/encoder.js';
import { type IndexedPassage, indexDocument } from './index-document.js';
import { type DocumentFile, listFiles } from './list-files.js';
import type { PassageCache } from './passage-cache.js';

const MAX_FILE_MEGABYTES = 20;
const MAX_TEXT_CHARS = 2_000_000;
const FILES_AT_ONCE = 4;
const PROGRESS_MS = 3000;

export interface ShelfOptions {
  folder: string;
  encoder: Encoder;
  cache: PassageCache;
  log: Log;
  /** Ends any indexing that is under way. */
  signal: AbortSignal;
}

/** A file that could not be read is kept with no passages, so that it is reported once and not at every change. */
interface Entry {
  stamp: string;
  key?: string;
  passages: IndexedPassage[];
}

/** The indexed passages of a folder, of which only the files that changed are read again. */
export class Shelf {
  readonly #options: ShelfOptions;
  #entries = new Map<string, Entry>();

  constructor(options: ShelfOptions) {
    this.#options = options;
  }

  /** The passages of each readable document as the folder now stands. */
  async refresh(): Promise<IndexedPassage[][]> {
    const { folder, cache, log, signal } = this.#options;
    const files = await listFiles(folder, (name, error) => this.#leaveOut(name, error));
    const entries = new Map<string, Entry>();
    let reportedAt = Date.now();
    const onProgress = (): void => {
      signal.throwIfAborted();
      if (Date.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = Date.now();
      log.info(`Indexing documents: ${entries.size} of ${files.length} done`);
    };

    const waiting = files.values();
    const work = async (): Promise<void> => {
      for (const file of waiting) {
        const known = this.#entries.get(file.name);
        entries.set(file.name, known?.stamp === file.stamp ? known : await this.#load(file, onProgress));
      }
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));

    this.#entries = entries;
    await cache.keepOnly(new Set([...entries.values()].flatMap(({ key }) => key ?? []))).catch(this.#cacheFault);
    return files.map(({ name }) => entries.get(name)?.passages ?? []).filter((passages) => passages.length > 0);
  }

  async #load(file: DocumentFile, onProgress: () => void): Promise<Entry> {
    const { folder, encoder, cache } = this.#options;
    const { name, stamp } = file;
    let key: string;
    let outline: Outline;
    try {
      const read = readerFor(name);
      if (file.bytes > MAX_FILE_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MEGABYTES} MB`);
      const content = await readFile(join(folder, name));
      key = cache.keyOf(name, content);
      const cached = await cache.read(key);
      if (cached) return { stamp, key, passages: cached };
      outline = withinLimits(await read(content));
    } catch (error) {
      this.#leaveOut(name, error as Error);
      return { stamp, passages: [] };
    }
    const passages = await indexDocument(encoder, name, outline, onProgress);
    await cache.write(key, passages).catch(this.#cacheFault);
    return { stamp, key, passages };
  }

  #leaveOut(name: string, error: Error): void {
    this.#options.log.warn(`The document ${name} is left out: ${error.message}`);
  }

  readonly #cacheFault = (error: Error): void =>
    this.#options.log.warn(`The document cache cannot be written, so the next start is slower: ${error.message}`);
}

function withinLimits(outline: Outline): Outline {
  const length = outline.blocks.reduce((sum, { text }) => sum + text.length, 0);
  if (length === 0) throw new Error('it has no text');
  if (length > MAX_TEXT_CHARS) throw new Error(`it has more than ${MAX_TEXT_CHARS / 1e6} million characters; split it`);
  return outline;
}
