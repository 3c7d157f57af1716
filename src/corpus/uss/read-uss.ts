import { z } from 'zod';
import { InputError } from '../../config/input-error.js';
import { readText } from '../../config/read-text.js';
import type { HistoryTurn } from '../../contract/turn.js';

/** The text of the closing line that rates a whole dialogue. */
export const OVERALL = 'OVERALL';

/** A user turn with what came before it. */
export interface RatedTurn {
  history: HistoryTurn[];
  text: string;
  /** Empty where the corpus has none. */
  action: string;
  /** From 1 to 5, one for each rater. */
  ratings: number[];
}
export type RatedDialogue = RatedTurn[];

const Ratings = z.string().regex(/^[1-5](?: *, *[1-5])*$/);
const Action = z.string().default('');
const Line = z.union([
  z.tuple([z.literal('USER'), z.string(), Action, Ratings], z.string()),
  z.tuple([z.literal('SYSTEM'), z.string().default('')], z.string()),
]);
const EXPECTED = 'expected USER or SYSTEM, a text, an action and (for USER) ratings such as 3,4,3, separated by tabs';

export const isTurn = ({ text }: RatedTurn): boolean => text !== OVERALL;

/** Reads each dialogue's USER lines, the OVERALL one included. */
export function readUss(file: string): RatedDialogue[] {
  const dialogues: RatedDialogue[] = [[]];
  let history: HistoryTurn[] = [];
  for (const [index, line] of readText(file)
    .split(/\r\n?|\n/)
    .entries()) {
    if (!line.trim()) {
      dialogues.push([]);
      history = [];
      continue;
    }
    const parsed = Line.safeParse(line.split('\t').map((field) => field.trim()));
    if (!parsed.success) throw new InputError(`${file}:${index + 1}: ${EXPECTED}`);
    const [role, text, action = '', ratings = ''] = parsed.data;
    if (role === 'USER') dialogues.at(-1)?.push({ history, text, action, ratings: ratings.split(',').map(Number) });
    history = [...history, { role: role === 'USER' ? 'user' : 'system', text }];
  }
  const rated = dialogues.filter((turns) => turns.some(isTurn));
  if (rated.length === 0) throw new InputError(`${file} has no rated turn`);
  return rated;
}
