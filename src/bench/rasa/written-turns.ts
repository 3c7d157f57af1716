import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../config/paths.js';
import type { Act } from '../../dialogue/labels.js';
import { scratchFolder } from '../load/run.js';
import { type Environment, runProgram } from './environment.js';

/** A labelled turn of `training/data/turns`. A tag is a slot's name, or `slot=value` for a choice. */
export interface WrittenTurn {
  pieces: { text: string; tag: string | null }[];
  system: string;
  previous: string;
  topic: string | null;
  asks: string[];
  intent: string;
  act: Act;
}

export type Sides = Record<'training' | 'heldOut', WrittenTurn[]>;

export const textOf = ({ pieces }: WrittenTurn): string => pieces.map(({ text }) => text).join('');

export const slotOfTag = (tag: string): string => tag.replace(/=.*/, '');

/** The very split that our own model is trained and scored on. */
export async function exportSides({ python, env }: Environment): Promise<Sides> {
  const file = join(scratchFolder(), 'sides.json');
  await runProgram(python, ['-B', '-m', 'understanding.sides', file], { cwd: packagePath('training'), env });
  return JSON.parse(readFileSync(file, 'utf8')) as Sides;
}
