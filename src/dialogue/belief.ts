import type { Answer } from './finding.js';
import type { Emotion, Value } from './labels.js';
import type { Reading } from './utterance.js';

/** A task's values by slot, in the order in which they were given. */
export type Values = Record<string, Reading>;

/** Why a slot has to be asked for, though it has a value or needs none. */
export type Doubt =
  | { reason: 'disputed' }
  | { reason: 'ambiguous'; readings: Reading[] }
  | { reason: 'namesakes' }
  | { reason: 'fallback' };

/** What is known of one task. */
export interface Frame {
  values: Values;
  doubts: Record<string, Doubt>;
  done: boolean;
  /** The values that the desk was given, for as long as that errand stands. */
  placed?: Record<string, Value>;
}

/** What the system's last words wait for. */
export type Prompt =
  | { type: 'none' | 'task' | 'question' | 'offerPerson' }
  | { type: 'slot'; task: string; slot: string }
  | { type: 'confirm'; task: string; values: Record<string, Value> }
  | { type: 'whichSlot' | 'offerTicket' | 'confirmCancel'; task: string }
  | { type: 'whichTask'; tasks: string[] };

/** The customer's latest question for the documents. */
export interface OpenQuestion {
  text: string;
  questions: string[];
  billType?: string;
  product?: string;
  /** The products to choose from, while the answer depends on one. */
  products: string[];
  answers: Answer[];
  rejected: string[];
}

/** All that the dialogue knows between two turns. Plain JSON, of bounded size. */
export interface Belief {
  frames: Record<string, Frame>;
  active: string | null;
  /** Unfinished tasks, the next to take up first. */
  waiting: string[];
  /** The task, or `question_answering`, that the customer last spoke of. */
  topic: string | null;
  prompt: Prompt;
  question: OpenQuestion | null;
  /** Turns in a row that went wrong. */
  failures: number;
  satisfaction: number | null;
  /** Emotions that a reply has already answered. */
  acknowledged: Emotion[];
}

export const emptyBelief = (): Belief => ({
  frames: {},
  active: null,
  waiting: [],
  topic: null,
  prompt: { type: 'task' },
  question: null,
  failures: 0,
  satisfaction: null,
  acknowledged: [],
});

export const plainValues = (values: Values): Record<string, Value> =>
  Object.fromEntries(Object.entries(values).map(([slot, { value }]) => [slot, value]));

export const displayedValues = (values: Values): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([slot, { display }]) => [slot, display]));

/** The slots on which two sets of values differ. */
export const differences = (some: Record<string, Value>, others: Record<string, Value>): string[] =>
  Object.keys({ ...some, ...others }).filter((slot) => some[slot] !== others[slot]);

/** The values of every task. Where two tasks share a slot's name, the one in hand wins. */
export function allValues({ frames, active, topic }: Belief): Values {
  const inHand = frames[active ?? topic ?? ''];
  return Object.assign({}, ...Object.values(frames).map((frame) => frame.values), inHand?.values);
}
