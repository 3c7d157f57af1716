import { readFileSync } from 'node:fs';
import { InputError } from './input-error.js';

export function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new InputError(`${file} cannot be read as UTF-8 text: ${(error as Error).message}`);
  }
}
