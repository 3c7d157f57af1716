import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sportello-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scaled = (count: number, scale: string): number => Math.max(1, Math.round(count * Number(scale)));

export const inParallel = (width: number, work: () => Promise<void>): Promise<unknown> =>
  Promise.all(Array.from({ length: width }, work));

/** Prints whether a claim holds. One that does not fails the run. */
export function check(claim: string, holds: boolean): void {
  console.log(`${holds ? 'ok    ' : 'FAILED'} ${claim}`);
  if (!holds) process.exitCode = 1;
}
