import type { ReplyBrief } from '../responder.js';

/** Something that words replies. */
export interface CandidateSource {
  /** Reported as each candidate's `source`. */
  readonly name: string;
  /** Its replies are true by construction and come at once, so they need neither the guard nor a deadline. */
  readonly trusted: boolean;
  /** Rejects as soon as `signal` aborts. A source that is busy offers nothing. */
  propose(brief: ReplyBrief, signal: AbortSignal): Promise<string[]>;
  close(): Promise<void>;
}

export const composerSource: CandidateSource = {
  name: 'composer',
  trusted: true,
  propose: async ({ drafts }) => drafts,
  close: async () => {},
};
