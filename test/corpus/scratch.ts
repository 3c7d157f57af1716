import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that goes when the test ends. Any content but a text is written as JSON. */
export function folderOf(files: Record<string, unknown> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sportello-corpus-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

/** A turn's slot, at the place where its words occur. */
export const slotIn = (said: string, name: string, text: string, value: string | number = text) => ({
  name,
  text,
  start: said.indexOf(text),
  value,
});

export const replyOf = (text: string, rest: object = {}) => ({
  text,
  asks: [],
  provides: {},
  quickReplies: [],
  ...rest,
});
