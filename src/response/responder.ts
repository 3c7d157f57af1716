import type { Action, Candidate, HistoryTurn, Profile, Scores } from '../contract/turn.js';
import type { Evidence } from '../dialogue/finding.js';
import type { Emotion } from '../dialogue/labels.js';
import type { Feedback } from '../dialogue/utterance.js';

/** What a reply has to do, and all that it may draw on. */
export interface ReplyBrief {
  /** The composer's wordings, each true and complete. There is at least one. */
  drafts: string[];
  /** Slot names, `confirm` or `task`, each with the config's wordings of that question. */
  asks: { name: string; wordings: string[] }[];
  /** Values that the reply has to state, as a reply says them. */
  mustState: string[];
  /** Other values of the belief state, as a reply says them. */
  mayState: string[];
  actions: Action[];
  evidence: Evidence[];
  /** The latest turns, oldest first, ending with the customer's. */
  history: HistoryTurn[];
  profile: Profile;
  emotion: Emotion;
  feedback: Feedback | null;
  /** The reply reports an errand and is chosen while its transaction is open, so nothing slow may be waited for. */
  urgent: boolean;
}

export interface Responder {
  /** The candidates that passed the guard, best first. Never empty. */
  choose(brief: ReplyBrief): Promise<Candidate[]>;
  rank(context: readonly string[], candidates: readonly string[]): Promise<Scores[]>;
  close(): Promise<void>;
}
