import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { IndexedPassage } from './index-document.js';

/** Raise it whenever reading or cutting changes what a file's passages are. */
const FORMAT = '2';
const SAMPLE_BYTES = 1 << 20;

const digest = (...parts: (string | Uint8Array)[]): string =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 32);

/** Tells models apart by a sample from the top layers, which any training changes, without reading the whole file. */
async function fingerprintOf(modelFile: string): Promise<string> {
  const file = await open(modelFile);
  try {
    const { size } = await file.stat();
    const { buffer } = await file.read(Buffer.alloc(SAMPLE_BYTES), 0, SAMPLE_BYTES, Math.max(0, size - SAMPLE_BYTES));
    return digest(`${FORMAT} ${size}`, buffer);
  } finally {
    await file.close();
  }
}

/** Keeps each document's indexed passages on disk, under a hash of its name, its content and the model. */
export class PassageCache {
  readonly #folder: string;
  readonly #model: string;

  private constructor(folder: string, model: string) {
    this.#folder = folder;
    this.#model = model;
  }

  /** Each documents folder has a cache of its own, so that trying another one evicts nothing. */
  static async open(cacheFolder: string, documents: string, modelFile: string): Promise<PassageCache> {
    const folder = join(cacheFolder, `passages-${digest(resolve(documents)).slice(0, 12)}`);
    await mkdir(folder, { recursive: true });
    return new PassageCache(folder, await fingerprintOf(modelFile));
  }

  keyOf(name: string, content: Uint8Array): string {
    return digest(`${this.#model} ${name}\n`, content);
  }

  /** An entry that is missing or damaged is simply made again. */
  read(key: string): Promise<IndexedPassage[] | undefined> {
    return readFile(join(this.#folder, key))
      .then(deserialize)
      .catch(() => undefined);
  }

  async write(key: string, passages: IndexedPassage[]): Promise<void> {
    const staged = join(this.#folder, randomUUID());
    await mkdir(this.#folder, { recursive: true });
    await writeFile(staged, serialize(passages));
    await rename(staged, join(this.#folder, key));
  }

  async keepOnly(keys: ReadonlySet<string>): Promise<void> {
    const stale = (await readdir(this.#folder)).filter((name) => !keys.has(name));
    for (const name of stale) await rm(join(this.#folder, name), { force: true });
  }
}
