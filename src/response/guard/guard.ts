import type { ReplyBrief } from '../responder.js';
import { questionMatcher } from './question.js';
import { clausesOf, isQuestion, sentencesOf } from './sentences.js';
import { statementComparer } from './statements.js';
import { termsOf } from './terms.js';

/** Why a candidate was stopped. */
export type Fault = 'malformed' | 'wrong question' | 'unfounded' | 'incomplete';

/** Room for a courtesy or two beyond the longest draft. */
const SPARE_CHARACTERS = 120;

const spaced = (text: string): string => ` ${termsOf(text).join(' ')} `;

/**
 * Checks a model's reply against the composer's drafts, and passes only what it can account for. What the customer
 * typed and the rest of a document are never consulted, so an instruction in either can license nothing.
 */
export function faultOf(candidate: string, brief: ReplyBrief): Fault | null {
  const longest = Math.max(...brief.drafts.map((draft) => draft.length));
  if (candidate.length > longest + SPARE_CHARACTERS || !/[.!?]["”)]?$/.test(candidate)) return 'malformed';
  const sentences = sentencesOf(candidate);
  if (new Set(sentences).size < sentences.length) return 'malformed';

  const statements = sentences.filter((sentence) => !isQuestion(sentence)).flatMap(clausesOf);
  const questions = sentences.filter(isQuestion);
  if (!brief.drafts.some((draft) => sentencesOf(draft).filter(isQuestion).length === questions.length)) {
    return 'wrong question';
  }
  const isAsked = questionMatcher(brief);
  for (const clauses of questions.map(clausesOf)) {
    // Clauses that lead up to the question, as in "Sorry, what is your name?", are statements.
    const start = clauses.findIndex((_, index) => isAsked(clauses.slice(index).join(' ')));
    if (start < 0) return 'wrong question';
    statements.push(...clauses.slice(0, start));
  }

  const comparison = statementComparer(brief)(statements);
  if (comparison !== 'same') return comparison;
  return brief.mustState.every((value) => spaced(candidate).includes(spaced(value))) ? null : 'incomplete';
}
