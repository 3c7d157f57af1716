import type { Answer } from '../../dialogue/finding.js';
import { inSameSection, type Passage } from '../passages/passage.js';
import { MAX_EVIDENCE_CHARS, quote } from './excerpt.js';
import type { Ranked } from './rank.js';

const MAX_ANSWER_CHARS = 420;
/** A limit stated elsewhere in the document is added only if it matches the question nearly as well. */
const LIMIT_SCORE_SHARE = 0.8;
const LIMITING = /\b(?:however|except|unless|provided that|only|exclu\w+|not|never|cannot)\b/i;
const EXCLUDING = /\b(?:exclu\w+|not (?:covered|insured|included|pa(?:y|id)|cover|accepted))\b/i;

/** Whether a passage is worded as a restriction on what stands before it. */
export const isLimit = ({ text }: Passage): boolean => LIMITING.test(text);

const excludes = ({ heading, lead, text }: Passage): boolean => EXCLUDING.test(`${heading} ${lead} ${text}`);

/** A bare item takes its heading as its lead, since that may be all that says "not covered". */
function standingAlone(passage: Passage, text: string): string {
  const needsHeading = excludes(passage) && !EXCLUDING.test(text);
  const sentence = (needsHeading ? `${passage.heading}: ${text}` : text).replace(/[,;:]$/, '');
  return /[.!?…]["”)]?$/.test(sentence) ? sentence : `${sentence}.`;
}

/** Where the answer ends: an introduction takes its items along, and any passage the limit that follows it. */
function endOfAnswer(passages: readonly Passage[], first: number): number {
  const opening = passages[first] as Passage;
  let last = first;
  for (let next = passages[last + 1]; inSameSection(opening, next); next = passages[last + 1]) {
    const completes = !opening.lead && next.lead !== '' && /[:;,]$/.test(opening.text);
    const limits = last === first && !next.lead && isLimit(next);
    const fits = quote(passages, { first, last: last + 1 }).length <= MAX_ANSWER_CHARS;
    if (!limits && !(completes && (fits || last === first))) break;
    last++;
  }
  return last;
}

/** What follows the answer in its section or, where nothing does, what comes before it. */
function restAround(passages: readonly Passage[], first: number, last: number): string {
  const opening = passages[first] as Passage;
  const step = inSameSection(opening, passages[last + 1]) ? 1 : -1;
  const start = step > 0 ? last + 1 : first - 1;
  let rest = '';
  for (let end = start; inSameSection(opening, passages[end]); end += step) {
    const longer = quote(passages, { first: Math.min(start, end), last: Math.max(start, end) });
    if (longer.length > MAX_EVIDENCE_CHARS) break;
    rest = longer;
  }
  return rest && standingAlone(opening, rest);
}

/** The sentence or two that a customer reads. */
export function answerFrom(passages: readonly Passage[], best: Ranked, others: Ranked[]): Answer {
  const { position: first, passage } = best;
  const last = endOfAnswer(passages, first);
  const exclusion = others.find(
    (other) =>
      other.passage.source === passage.source &&
      (other.position < first || other.position > last) &&
      other.score >= LIMIT_SCORE_SHARE * best.score &&
      excludes(other.passage),
  );
  const sentences = [standingAlone(passage, quote(passages, { first, last }))];
  if (exclusion && !excludes(passage)) {
    const { position } = exclusion;
    sentences.push(standingAlone(exclusion.passage, quote(passages, { first: position, last: position })));
  }
  const rest = restAround(passages, first, last);
  return { text: sentences.join(' '), source: passage.source.title, passage: passage.id, rest };
}
