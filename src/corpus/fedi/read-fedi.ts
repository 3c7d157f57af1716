import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../config/input-error.js';
import { readText } from '../../config/read-text.js';
import type { FediDialogue } from './dialogue.js';
import { Dialogue } from './dialogue-schema.js';
import { faultsIn } from './faults.js';
import { FlatSample } from './flat-sample.js';

export interface Recording extends FediDialogue {
  /** The file, with the dialogue's number if the file holds a list. */
  name: string;
  /** A flat sample labels one turn, and so says nothing of a whole dialogue. */
  flat: boolean;
}

/** Something that was left out, and why. */
export interface Skipped {
  name: string;
  reason: string;
}

const Entry = z.looseObject({ dialogue: z.unknown().optional() }, 'expected a dialogue or a list of dialogues');

function jsonFiles(path: string): string[] {
  if (!existsSync(path)) throw new InputError(`${path} does not exist`);
  if (!statSync(path).isDirectory()) return [path];
  // Names that begin with a dot are editors' and archivers' leftovers.
  return readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && /^[^.].*\.json$/i.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

function readEntry(given: unknown, name: string): Recording | Skipped {
  const entry = Entry.safeParse(given);
  if (!entry.success) return { name, reason: faultsIn(entry.error) };
  const flat = 'context' in entry.data;
  const dialogue = flat ? FlatSample.safeParse(given) : Dialogue.safeParse(entry.data.dialogue ?? given);
  return dialogue.success ? { ...dialogue.data, name, flat } : { name, reason: faultsIn(dialogue.error) };
}

function readFile(file: string): (Recording | Skipped)[] {
  let content: unknown;
  try {
    content = JSON.parse(readText(file));
  } catch (error) {
    const message = (error as Error).message.replace(/[\r\n]+/g, ' ');
    const reason = error instanceof SyntaxError ? `is not JSON: ${message}` : message.replace(`${file} `, '');
    return [{ name: file, reason }];
  }
  if (!Array.isArray(content)) return [readEntry(content, file)];
  return content.map((entry, index) => readEntry(entry, `${file}#${index + 1}`));
}

/** Reads a FEDI file or a folder tree of them. A fault costs only the file or the dialogue that has it. */
export function readFedi(path: string): { recordings: Recording[]; skipped: Skipped[] } {
  const entries = jsonFiles(path).flatMap(readFile);
  return {
    recordings: entries.filter((entry) => 'utterances' in entry),
    skipped: entries.filter((entry) => 'reason' in entry),
  };
}
