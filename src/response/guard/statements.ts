import type { ReplyBrief } from '../responder.js';
import { isCourtesy } from './courtesies.js';
import { assertionsOf, clausesOf, isQuestion, sentencesOf } from './sentences.js';
import { termsOf, wordsOf } from './terms.js';

/** How the clauses of a candidate compare with what the drafts state. */
export type Comparison = 'same' | 'unfounded' | 'incomplete';

/** Two wordings have one key if they have the same terms in the same order. */
const keyOf = (clauses: readonly string[]): string => clauses.flatMap((clause) => termsOf(clause)).join(' ');
const spelling = (text: string): string => wordsOf(text).join(' ');

/** Ways to mention a known value, or the customer's name, and say nothing about it. */
function mentionsOf({ mayState, profile: { name = '' } }: ReplyBrief): Set<string> {
  const values = [...mayState, name, name.replace(/\s.*/, '')].flatMap(clausesOf).filter(Boolean);
  const frames = (value: string): string[] => [value, `${value} it is`, `that's ${value}`, `I have noted ${value}`];
  return new Set(values.flatMap(frames).map(spelling));
}

/**
 * The drafts are true, so a candidate is true if it makes their assertions and no others. Each has to come whole, with
 * its terms in order: that is what catches a swapped pair of values, a lost condition or a moved "not".
 */
export function statementComparer(brief: ReplyBrief): (clauses: readonly string[]) => Comparison {
  const mentions = mentionsOf(brief);
  const saysNothing = (clause: string, mayAssent: boolean): boolean =>
    isCourtesy(clause, mayAssent) || mentions.has(spelling(clause));

  function assertionKey(assertion: string): string {
    const clauses = clausesOf(assertion).filter((clause) => !isCourtesy(clause, true));
    return clauses.every((clause) => saysNothing(clause, true)) ? '' : keyOf(clauses);
  }
  const keysOf = (sentences: string[]): string[] => sentences.flatMap(assertionsOf).map(assertionKey).filter(Boolean);

  const drafts = brief.drafts.map((draft) => sentencesOf(draft).filter((sentence) => !isQuestion(sentence)));
  const allowed = new Set(drafts.flatMap(keysOf));
  // A source in brackets may be left out, since the reply lists its sources anyway.
  const required = drafts.map((sentences) => keysOf(sentences.filter((sentence) => !sentence.startsWith('('))));
  const mayAssent = !brief.drafts.some((draft) => termsOf(draft).some((term) => term === 'not' || term === 'no'));

  return (clauses) => {
    const made = new Set<string>();
    const rest = clauses.filter((clause) => !isCourtesy(clause, mayAssent));
    while (rest.length > 0) {
      const runs = rest.map((_, last) => keyOf(rest.slice(0, last + 1)));
      const key = runs.findLast((run) => allowed.has(run) && !made.has(run));
      // A clause of fillers alone, such as "It is.", joins no assertion: it could be heard as an answer.
      if (runs[0] === '' || (!key && !saysNothing(rest[0] as string, mayAssent))) return 'unfounded';
      rest.splice(0, key ? runs.indexOf(key) + 1 : 1);
      if (key) made.add(key);
    }
    return required.some((keys) => keys.every((key) => made.has(key))) ? 'same' : 'incomplete';
  };
}
