import type { Belief, Frame, Prompt } from '../belief.js';
import type { Errand, FindHosts } from '../errand.js';
import type { Evidence } from '../finding.js';
import type { PhraseKey, Remark, Statement } from '../statement.js';
import type { Task } from '../task.js';
import type { Utterance } from '../utterance.js';

/** What holds for a whole conversation. */
export interface Setting {
  tasks: Task[];
  /** The intents that this terminal serves. */
  offered: string[];
  findHosts: FindHosts;
}

/** What is known of a turn besides the model's reading of it. */
export interface Cues {
  /** The text is a button's, so its reading is certain. */
  pressed?: boolean;
  /** The words ask for a task from its beginning, which tells a second parcel from a correction of the first. */
  anew?: boolean;
  /** The customer has typed a payment card's number. */
  cardNumber?: boolean;
  /** The turn is from a recorded history, where another system chose what came next. */
  recorded?: boolean;
}

/** What a turn comes to. Plain JSON. */
export interface Decision {
  belief: Belief;
  statements: Statement[];
  intent: string;
  progress: { task: string; step: 'started' | 'completed' | 'cancelled' }[];
  provides: Record<string, string>;
  evidence: Evidence[];
  unanswered: boolean;
}

/** A decision in the making. It owns its copy of the belief, which the policy's rules change in place. */
export interface Step extends Decision {
  utterance: Utterance;
  setting: Setting;
  cues: Cues;
  /** The task that the turn speaks of. */
  task?: Task;
  /** Some rule has made sense of the turn. */
  handled: boolean;
  failed: boolean;
  /** The customer has said yes to the read-back of the values as they stand. */
  confirmed: boolean;
  /** A question that goes before whatever the tasks need. */
  prompt?: Prompt;
}

export const emptyDecision = (belief: Belief, intent: string): Decision => ({
  belief: structuredClone(belief),
  statements: [],
  intent,
  progress: [],
  provides: {},
  evidence: [],
  unanswered: false,
});

export function say(step: Step, phrase: PhraseKey, about: Omit<Remark, 'say'> = {}): void {
  step.statements.push({ say: phrase, ...about });
  step.handled = true;
}

export function fail(step: Step, phrase: PhraseKey, about: Omit<Remark, 'say'> = {}): void {
  say(step, phrase, about);
  step.failed = true;
}

export function ask(step: Step, prompt: Prompt): void {
  step.prompt = prompt;
  step.handled = true;
}

export function send(step: Step, errand: Errand, task?: Task): void {
  step.statements.push({ errand, task: task?.name });
  step.handled = true;
}

export const errandsOf = ({ statements }: Decision): Errand[] =>
  statements.flatMap((statement) => ('errand' in statement ? [statement.errand] : []));

export const hasSaid = ({ statements }: Decision, ...phrases: PhraseKey[]): boolean =>
  statements.some((statement) => 'say' in statement && phrases.includes(statement.say));

export const taskNamed = ({ tasks }: Setting, name: string | null): Task | undefined =>
  tasks.find((task) => task.name === name);

export function frameOf(belief: Belief, task: Task): Frame {
  const frame = belief.frames[task.name] ?? { values: {}, doubts: {}, done: false };
  belief.frames[task.name] = frame;
  return frame;
}
