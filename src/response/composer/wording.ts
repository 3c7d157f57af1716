import type { PhraseKey } from '../../dialogue/statement.js';
import type { Task } from '../../dialogue/task.js';

export type Register = 'usual' | 'brief' | 'plain' | 'casual' | 'formal';

/** Ways to say one thing. A register with none of its own uses the usual ones. */
export type Phrase = { usual: string[] } & Partial<Record<Register, string[]>>;
export type Phrases = Partial<Record<PhraseKey, Phrase>>;

/** Something that a task can answer by itself. */
export interface Fact {
  questions: string[];
  /** The first one whose placeholders are all known is given. */
  answer: string[];
}

export interface WordedTask extends Task {
  /** Services are listed from the lowest position up. */
  position: number;
  /** Things said of the task once it is done, which do not ask for it again. */
  afterwards: string[];
  phrases: Phrases;
  slotPhrases: Record<string, Phrases>;
  facts: Fact[];
  /** The placeholders that do not depend on a conversation. */
  constants: Record<string, string>;
}

export const BUTTONS = ['yes', 'no', 'cancel', 'person', 'question', 'more', 'ticket', 'change'] as const;

export interface Wording {
  phrases: Phrases;
  buttons: Record<(typeof BUTTONS)[number], string>;
  /** Who is spoken to in which register. */
  audiences: {
    childBelow: number;
    elderlyFrom: number;
    /** Words of a profile's `language` that call for each register. */
    plain: string[];
    formal: string[];
    casual: string[];
  };
}

/** Placeholders that any phrase may use, and those that a phrase about a task or a slot adds. */
export const PLACEHOLDERS = {
  anywhere: ['customer', 'services'],
  task: ['goal'],
  slot: ['label', 'value', 'options', 'min', 'max'],
};
