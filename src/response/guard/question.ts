import type { ReplyBrief } from '../responder.js';
import { isQuestion, sentencesOf } from './sentences.js';
import { askedTermsOf } from './terms.js';

/** The share of one wording's terms that a question has to keep. */
const KEPT = 0.75;

/** Tells whether a question asks what the policy asks: most of one of its wordings, and nothing beyond them all. */
export function questionMatcher({ asks, drafts }: ReplyBrief): (question: string) => boolean {
  const texts = [...drafts, ...asks.flatMap(({ wordings }) => wordings)];
  const wordings = texts.flatMap(sentencesOf).filter(isQuestion).map(askedTermsOf);
  const vocabulary = new Set(wordings.flat());

  return (question) => {
    const terms = askedTermsOf(question);
    const figures = (some: string[]): string => some.filter((term) => /\d/.test(term)).join(' ');
    const rewords = (wording: string[]): boolean =>
      wording.filter((term) => terms.includes(term)).length >= KEPT * wording.length &&
      terms.length <= wording.length + 2 &&
      figures(terms) === figures(wording);
    return terms.every((term) => vocabulary.has(term)) && wordings.some(rewords);
  };
}
