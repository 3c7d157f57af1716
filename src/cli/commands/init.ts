import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../config/input-error.js';
import { packagePath } from '../../config/paths.js';

const PARTS: readonly string[] = ['config', 'documents'];

function init(folder: string): void {
  const taken = PARTS.map((part) => join(folder, part)).find(existsSync);
  if (taken) throw new InputError(`${taken} exists already, so nothing was copied. Name another folder.`);
  for (const part of PARTS) cpSync(packagePath(part), join(folder, part), { recursive: true });
  const flags = PARTS.map((part) => `--${part} ${join(folder, part)}`).join(' ');
  console.log(`Copied the config and the sample documents. Edit them, then run:\n  sportello serve ${flags}`);
}

export function register(program: Command): void {
  program
    .command('init')
    .description('copy the shipped config and documents, for editing')
    .argument('[folder]', 'where to put them', '.')
    .action(init);
}
