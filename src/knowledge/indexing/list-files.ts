import { readdir, realpath, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';

export interface DocumentFile {
  /** The path within the documents folder, with forward slashes. */
  name: string;
  bytes: number;
  /** Changes whenever the file does. */
  stamp: string;
}

/** Hidden files, and what Word, editors and Windows leave beside documents. */
export const isLitter = (name: string): boolean => /^[.~]|~$|^(thumbs\.db|desktop\.ini)$/i.test(name);

/** Lists a folder tree in a fixed order. What cannot be reached is reported and skipped. */
export async function listFiles(root: string, onFault: (name: string, error: Error) => void): Promise<DocumentFile[]> {
  const files: DocumentFile[] = [];
  // A link may lead back to a folder that is already listed.
  const visited = new Set<string>();

  async function visit(folder: string): Promise<void> {
    const real = await realpath(join(root, folder));
    if (visited.has(real)) return;
    visited.add(real);
    for (const entry of (await readdir(real)).filter((name) => !isLitter(name)).sort()) {
      const name = posix.join(folder, entry);
      try {
        const stats = await stat(join(root, name));
        if (stats.isDirectory()) await visit(name);
        else if (stats.isFile()) files.push({ name, bytes: stats.size, stamp: `${stats.size} ${stats.ctimeMs}` });
      } catch (error) {
        onFault(name, error as Error);
      }
    }
  }

  await visit('');
  return files;
}
