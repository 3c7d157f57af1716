import type { Turn } from '../../contract/turn.js';
import type { Pair } from '../metrics/classification.js';
import { agreesWith } from './agreement.js';
import type { Sample } from './samples.js';
import { matchSpans, sameWords } from './spans.js';

/** The label of a turn that reacts to nothing. */
export const NONE = 'none';

/** The labels of a turn that are compared one to one. */
export const SIGNALS = ['intent', 'emotion', 'reaction', 'error'] as const;

export interface Played extends Sample {
  turn: Turn;
}

/** How one prediction compares with the recording. What the recording does not say is left out. */
export interface Verdict {
  /** The recorded intent. */
  task: string;
  intent?: Pair;
  spans: { marked: number; found: number; matched: number; exact: number };
  goal?: boolean;
  emotion?: Pair;
  reaction?: Pair;
  error?: Pair;
  reply?: Pair;
  agrees?: boolean;
}

const labelled = (got: string | undefined, want: string): Pair | undefined => (want ? [got ?? NONE, want] : undefined);

export function verdictOf({ turn, user, error, replies }: Played, flat: boolean): Verdict {
  const matched = matchSpans(turn.slots, user.slots);
  const [reply] = replies;
  const documents = [user, ...replies].flatMap((utterance) => utterance.documents);
  return {
    task: user.intent,
    intent: labelled(turn.intent, user.intent),
    spans: {
      marked: user.slots.length,
      found: turn.slots.length,
      matched: matched.length,
      exact: matched.filter((pair) => sameWords(...pair)).length,
    },
    emotion: labelled(turn.emotion.label, user.emotion),
    // A flat sample that names no reaction does not say that there was none.
    reaction: labelled(turn.feedback?.reaction, user.user_reaction_type || (flat ? '' : NONE)),
    error: labelled(turn.feedback?.error, error),
    // A reply that was recorded as an error is nothing to be like.
    reply: labelled(turn.reply.text, reply && !reply.error_type ? reply.text : ''),
    agrees: documents.length > 0 ? agreesWith(documents, turn) : undefined,
  };
}

export interface Fault {
  what: string;
  expected: string;
  got: string;
}

const listed = (slots: string[][]): string => slots.map(([name, text]) => `${name}: ${text}`).join('; ') || NONE;

/** Where a turn differs from the recording, the reply's wording aside. */
export function faultsOf(verdict: Verdict, { turn, user }: Played): Fault[] {
  const faults = SIGNALS.flatMap((what): Fault[] => {
    const [got = '', expected = ''] = verdict[what] ?? [];
    return got === expected ? [] : [{ what, expected, got }];
  });
  const { marked, found, matched } = verdict.spans;
  if (matched < Math.max(marked, found)) {
    const expected = listed(user.slots.map(({ span_type, span }) => [span_type, span]));
    faults.push({ what: 'slots', expected, got: listed(turn.slots.map(({ name, text }) => [name, text])) });
  }
  if (verdict.agrees === false) {
    faults.push({ what: 'documents', expected: 'an answer that they support', got: turn.reply.text });
  }
  return faults;
}
