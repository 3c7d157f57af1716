import type { Utterance } from '../dialogue/utterance.js';

/** What understanding carries from one turn of a conversation to the next. Plain JSON. */
export interface Recollection {
  /** The customer's last words. */
  previous: string;
  /** The satisfaction tracker's state. */
  mood: number[];
}

export interface UnderstandingContext {
  /** The task in hand; else the latest finished task or `question_answering`, whichever came last; else null. */
  topic: string | null;
  /** The system's last words, or nothing before the first turn. */
  system: string;
  /** What those words asked, where that is known. For another system's wording the model works it out. */
  asked?: string[];
  recollection?: Recollection;
  now: Date;
}

export interface Understander {
  /** `text` has its card numbers masked already. */
  understand(
    text: string,
    context: UnderstandingContext,
  ): Promise<{ utterance: Utterance; recollection: Recollection }>;
}
