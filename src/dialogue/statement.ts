import type { Errand } from './errand.js';

/** Everything that the assistant can say, each with the placeholders that its wording may use. */
export const PHRASES = {
  greeting: [],
  hello: [],
  thanks: [],
  goodbye: [],
  smallTalk: [],
  okay: [],
  wait: [],
  repeat: ['text'],
  capabilities: [],
  outOfScope: [],
  notUnderstood: [],
  notOffered: [],
  personAvailable: [],
  noCardNumbers: [],

  apology: [],
  apologyForRudeness: [],
  careForFear: [],
  careForSadness: [],
  careForAnger: [],
  sharedJoy: [],

  started: [],
  queued: [],
  resumed: [],
  restarted: [],
  cancelled: [],
  nothingToUndo: [],
  withStaff: [],
  alreadySent: [],
  separateRequest: [],
  about: [],
  advice: [],

  value: [],
  noted: ['values'],
  corrected: ['values'],
  changed: [],
  kept: [],
  unreadable: [],
  notAnOption: ['given'],
  tooHigh: ['given'],
  tooLow: ['given'],
  why: [],
  hint: [],

  answer: ['text', 'source'],
  evidence: ['text', 'source'],
  partlyAnswered: [],
  noAnswer: [],
  noMore: [],
  whichProduct: ['products'],

  askTask: [],
  askAnythingElse: [],
  askQuestion: [],
  ask: [],
  askChoice: [],
  askWhichOption: [],
  askYesOrNo: [],
  askAgain: [],
  askFallback: [],
  askFullName: [],
  askWhichValue: ['readings'],
  askWhichSlot: ['labels'],
  askWhichTask: ['goals'],
  askCancel: [],
  readBack: ['summary'],
  readBackFallback: ['summary'],
  offerPerson: [],
  offerTicket: [],

  wouldIssueTicket: [],
  wouldPlaceOrder: [],
  wouldAskHost: [],
  wouldTellStaff: [],
  wouldWithdraw: [],
  wouldReport: [],
} as const satisfies Record<string, readonly string[]>;
export type PhraseKey = keyof typeof PHRASES;

/** A thing to say, which the composer words. */
export interface Remark {
  say: PhraseKey;
  task?: string;
  slot?: string;
  /** The slots that a `noted` or a `corrected` names. */
  slots?: string[];
  /** Placeholders of the phrase. A list is read out as alternatives. */
  fill?: Record<string, string | string[]>;
}

/** One part of a reply: a remark, words that someone else vouches for, or the place for an errand's notice. */
export type Statement = Remark | { text: string } | { errand: Errand; task?: string };
