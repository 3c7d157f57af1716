import type { Answer } from '../../dialogue/finding.js';
import { inSameSection, type Passage } from '../passages/passage.js';
import { type Excerpt, MAX_EVIDENCE_CHARS, quote } from './excerpt.js';
import type { Ranked } from './rank.js';

const MAX_PARAGRAPH_CHARS = 330;
const MAX_ANSWER_CHARS = 420;
/** A limit stated elsewhere in the document is added only if it matches the question nearly as well. */
const LIMIT_ODDS_GAP = 0.7;
const LIMITING = /\b(?:however|except|unless|provided that|only|exclu\w+|not|never|cannot)\b/i;
const TAKING_BACK = /^(?:however|but|except|excluded|this (?:does not|excludes))\b/i;
const EXCLUDING = /\b(?:exclu\w+|not (?:covered|insured|included|pa(?:y|id)|cover|accepted))\b/i;

/** Whether a passage is worded as a restriction on what stands before it. */
export const isLimit = ({ text }: Passage): boolean => LIMITING.test(text);

const excludes = ({ heading, lead, text }: Passage): boolean => EXCLUDING.test(`${heading} ${lead} ${text}`);

/** The heading goes first when it is all that says "not covered", or the question that a "yes" or "no" is to. */
function standingAlone(passage: Passage, text: string): string {
  const { heading } = passage;
  const isQuestion = heading.endsWith('?');
  const needsHeading = isQuestion ? /^(?:yes|no)\b/i.test(text) : EXCLUDING.test(heading) && !EXCLUDING.test(text);
  const sentence = (needsHeading ? `${heading}${isQuestion ? '' : ':'} ${text}` : text).replace(/[,;:]$/, '');
  return /[.!?…]["”)]?$/.test(sentence) ? sentence : `${sentence}.`;
}

/** A short paragraph is given whole, since its sentences lean on each other. Of a long one, only the passage. */
function coreOf(passages: readonly Passage[], position: number): Excerpt {
  const passage = passages[position] as Passage;
  const shares = (other: Passage | undefined): boolean =>
    inSameSection(passage, other) && other.paragraph === passage.paragraph;
  const whole = { first: position, last: position };
  while (shares(passages[whole.first - 1])) whole.first--;
  while (shares(passages[whole.last + 1])) whole.last++;
  if (quote(passages, whole).length <= MAX_PARAGRAPH_CHARS) return whole;
  const next = passages[position + 1] as Passage;
  return { first: position, last: shares(next) && isLimit(next) && !next.lead ? position + 1 : position };
}

/** An introduction takes its items along, and a "However, …" stays with what it takes back. */
function extentOf(passages: readonly Passage[], position: number): Excerpt {
  const extent = coreOf(passages, position);
  const opening = passages[extent.first] as Passage;
  if (TAKING_BACK.test(opening.text) && inSameSection(opening, passages[extent.first - 1])) extent.first--;
  const closing = passages[extent.last] as Passage;
  const introduces = !closing.lead && /[:;,]$/.test(closing.text);
  for (let next = passages[extent.last + 1]; inSameSection(closing, next); next = passages[extent.last + 1]) {
    const fits = quote(passages, { ...extent, last: extent.last + 1 }).length <= MAX_ANSWER_CHARS;
    const isFirst = passages[extent.last] === closing;
    const belongs = introduces ? next.lead !== '' && (fits || isFirst) : isFirst && TAKING_BACK.test(next.text);
    if (!belongs) break;
    extent.last++;
  }
  return extent;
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
  const { passage } = best;
  const { first, last } = extentOf(passages, best.position);
  const exclusion = others.find(
    (other) =>
      other.passage.source === passage.source &&
      (other.position < first || other.position > last) &&
      other.odds >= best.odds - LIMIT_ODDS_GAP &&
      excludes(other.passage),
  );
  const sentences = [standingAlone(passage, quote(passages, { first, last }))];
  if (exclusion && !excludes(passage)) {
    const { position } = exclusion;
    sentences.push(standingAlone(exclusion.passage, quote(passages, { first: position, last: position })));
  }
  const given = passages.slice(first, last + 1).map(({ id }) => id);
  const rest = restAround(passages, first, last);
  return { text: sentences.join(' '), source: passage.source.title, passage: given.join(' '), rest };
}
