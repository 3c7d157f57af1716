import type { Skipped } from '../fedi/read-fedi.js';
import { type Confusion, confusion } from '../metrics/classification.js';
import { type Figures, figuresOf, signal } from './figures.js';
import type { Outcome } from './goals.js';
import type { Check } from './thresholds.js';
import { type Fault, SIGNALS, type Verdict } from './verdict.js';

export interface Failure {
  dialogue: string;
  /** The utterance's place in the dialogue, from 1. */
  utterance: number;
  task: string;
  /** The utterance before it. */
  after: string;
  text: string;
  faults: Fault[];
}

/** What one dialogue adds to a report. */
export interface Replayed {
  verdicts: Verdict[];
  outcomes: Outcome[];
  failures: Failure[];
}

export interface Summary extends Figures {
  dialogues: number;
  /** By recorded intent. */
  tasks: Record<string, Figures>;
  confusions: Record<(typeof SIGNALS)[number], Confusion>;
  failures: Failure[];
}

export interface Report extends Summary {
  skipped: Skipped[];
  checks: Check[];
  /** Every threshold was met. */
  passed: boolean;
}

export function summaryOf(dialogues: Replayed[]): Summary {
  const verdicts = dialogues.flatMap((dialogue) => dialogue.verdicts);
  const outcomes = dialogues.flatMap((dialogue) => dialogue.outcomes);
  const names = [...new Set(verdicts.map(({ task }) => task))].filter(Boolean).sort();
  const tasks = names.map((name) => {
    const isIn = ({ task }: { task: string }): boolean => task === name;
    return [name, figuresOf(verdicts.filter(isIn), outcomes.filter(isIn))];
  });
  const confusions = SIGNALS.map((name) => [name, confusion(signal(verdicts, name))]);
  return {
    dialogues: dialogues.length,
    ...figuresOf(verdicts, outcomes),
    tasks: Object.fromEntries(tasks),
    confusions: Object.fromEntries(confusions),
    failures: dialogues.flatMap((dialogue) => dialogue.failures),
  };
}
