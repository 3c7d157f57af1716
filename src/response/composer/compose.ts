import type { Statement } from '../../dialogue/statement.js';
import { addressOf, type Listener, registersFor } from './manner.js';
import { type Scene, wordingsOf } from './phrasebook.js';
import { type Line, linesOf, questionOf } from './script.js';
import type { Register } from './wording.js';

export interface Occasion {
  statements: Statement[];
  listener: Listener;
  /** The assistant's latest replies, oldest first. */
  earlier: string[];
  /** Counts the replies so far, so that the wording moves on from turn to turn. */
  turn: number;
}

export interface Composition {
  /** At least one, each true and complete. */
  drafts: string[];
  /** The wordings of the question that the drafts end with. */
  questions: string[];
}

const MAX_DRAFTS = 4;

/** The wordings of each line of the reply in one register. */
function wordLines(lines: Line[], register: Register, { listener }: Occasion, scene: Scene): string[][] {
  const addressed = { ...scene, customer: addressOf(listener.profile, register) };
  return lines.map((line) => ('text' in line ? [line.text] : wordingsOf(line, register, addressed)));
}

/** Later lines move through their wordings at another pace, so that two lines of two wordings give four drafts. */
function draft(wordings: string[][], turn: number, take: number): string {
  const pick = (texts: string[], line: number): string | undefined =>
    texts[(turn + take + line * Math.floor(take / texts.length)) % texts.length];
  return wordings
    .map(pick)
    .filter((text) => text)
    .join(' ');
}

function scriptOf({ statements, earlier }: Occasion, { belief, tasks }: Scene): { lines: Line[]; asks: boolean } {
  const text = earlier.at(-1);
  const isRepeat = (line: Line): boolean => 'say' in line && line.say === 'repeat';
  const said = linesOf(statements, belief);
  if (text && said.some(isRepeat)) return { lines: [{ say: 'repeat', fill: { text } }], asks: false };

  const lines = said.filter((line) => !isRepeat(line));
  const question = questionOf(belief, lines, tasks);
  return { lines: question ? [...lines, question] : lines, asks: question !== undefined };
}

/** Words a decision in several ways, none of them a reply that the customer has just had. */
export function compose(occasion: Occasion, scene: Scene): Composition {
  const { lines, asks } = scriptOf(occasion, scene);
  const registers = registersFor(occasion.listener, scene.wording);
  const worded = new Map<Register, string[][]>();
  const draftIn = (register: Register, take: number): string => {
    const wordings = worded.get(register) ?? wordLines(lines, register, occasion, scene);
    worded.set(register, wordings);
    return draft(wordings, occasion.turn, take);
  };
  const isFresh = (text: string): boolean => !occasion.earlier.includes(text);

  const suited = [...new Set(registers.map(draftIn))];
  let drafts = suited.filter(isFresh);
  if (drafts.length === 0) drafts = [draftIn('usual', 0), draftIn('usual', 1), draftIn('plain', 0)].filter(isFresh);
  if (drafts.length === 0) drafts = suited.filter((text) => text !== occasion.earlier.at(-1));
  if (drafts.length === 0) {
    const openers = wordingsOf({ say: 'okay' }, 'usual', scene);
    drafts = suited.map((text) => `${draft([openers], occasion.turn, 0)} ${text}`);
  }
  const questions = asks ? [...worded.values()].flatMap((wordings) => wordings.at(-1) ?? []) : [];
  return { drafts: [...new Set(drafts)].slice(0, MAX_DRAFTS), questions: [...new Set(questions)] };
}
