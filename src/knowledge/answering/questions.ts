import type { Enquiry } from '../../dialogue/finding.js';
import type { QueryPart } from '../search/query.js';
import { termsOf } from '../search/terms.js';

const MAX_QUESTIONS = 3;
const STORY_WEIGHT = 0.8;
const EARLIER_WEIGHT = 0.5;
const CONTINUES = /^\W*(?:ok(?:ay)?\W+)?(?:and|but|or|also|even|same|(?:what|how) about)\b/i;
const POINTS_BACK = /\b(?:it|its|that|this|they|them|those|these|there|then|one|he|she|him|her|too|instead)\b/i;

/** One question of a turn, with whatever else it needs to make sense. */
export interface Question {
  text: string;
  parts: QueryPart[];
}

/** "And for cats?" and "how long does that take?" mean nothing without what went before. */
const leansOnEarlier = (text: string): boolean =>
  CONTINUES.test(text) || termsOf(text).length <= (POINTS_BACK.test(text) ? 5 : 1);

/** The last question, and before it the last one that stood by itself. */
function threadOf(earlier: string[]): string {
  const opening = earlier.findLast((text) => !leansOnEarlier(text));
  return [...new Set([opening, earlier.at(-1)])].join(' ').trim();
}

export function questionsOf({ text, questions, history, product }: Enquiry): Question[] {
  const asked = questions.length > 0 ? questions.slice(0, MAX_QUESTIONS) : [text];
  const said = history.filter(({ role }) => role === 'user').map((turn) => turn.text);
  const story = questions.reduce((rest, question) => rest.replace(question, ' '), questions.length > 0 ? text : '');
  return asked.map((question, index) => {
    const leans = leansOnEarlier(index === 0 ? `${story} ${question}` : question);
    const earlier = leans ? threadOf([...said, ...asked.slice(0, index)]) : '';
    const parts = [
      { text: earlier, weight: EARLIER_WEIGHT },
      { text: product ?? '', weight: EARLIER_WEIGHT },
      { text: story, weight: STORY_WEIGHT },
      { text: question, weight: 1 },
    ];
    return { text: question, parts: parts.filter((part) => /[\p{L}\p{N}]/u.test(part.text)) };
  });
}

export const wordingOf = ({ parts }: Question): string => parts.map(({ text }) => text.trim()).join(' ');
