import escapeRegExp from 'escape-string-regexp';
import type { Profile } from '../../contract/turn.js';
import { folded } from '../../dialogue/words.js';
import type { FediSpan, FediUtterance } from '../fedi/dialogue.js';
import { applyEdits, type Edit, editsOf, movedSpan, withoutOverlaps } from './edits.js';
import { kindOf, NAME_WORD, type PersonalValues, type Setting } from './personal-values.js';
import type { StandIns } from './stand-ins.js';
import type { Transcript } from './transcript.js';

const LINK = /https?:\/\/\S*[^\s.,;:!?)]/gi;
const EMAIL = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}.-]*[\p{L}\p{N}]/gu;
/** Six digits or more: a phone, an account or a date of birth. */
const LONG_NUMBER = /\d(?:[\s()./-]{0,2}\d){5,}/g;
const WRITTEN_PHONE = /^[\d\s()+./-]+$/;

export interface Disguise extends PersonalValues, Setting {
  standIns: StandIns;
}

/** What is found by its form or its words, marked or not. `published` are documents, which hold nothing personal. */
function foundIn(text: string, published: string[], { standIns, nameWords, codes }: Disguise): Edit[] {
  const unlessPublished = (pattern: RegExp, standIn: (found: string) => string): Edit[] =>
    editsOf(text, pattern, (found) => (published.some((each) => each.includes(found)) ? undefined : standIn(found)));
  const wholeWords = (code: string): RegExp => new RegExp(`(?<!\\w)${escapeRegExp(code)}(?!\\w)`, 'gi');
  return [
    ...unlessPublished(LINK, (url) => standIns.link(url)),
    ...unlessPublished(EMAIL, (address) => standIns.email(address)),
    ...codes.flatMap((code) => editsOf(text, wholeWords(code), () => standIns.code(code))),
    ...unlessPublished(LONG_NUMBER, (number) => standIns.number(number)),
    ...editsOf(text, NAME_WORD, (word) => (nameWords.has(folded(word)) ? standIns.name(word) : undefined)),
  ];
}

const disguised = (text: string, disguise: Disguise): string =>
  applyEdits(text, withoutOverlaps(foundIn(text, [], disguise)));

function disguisedValue({ span_type, value }: FediSpan, disguise: Disguise): FediSpan['value'] {
  if (typeof value !== 'string' || kindOf(span_type, disguise) === 'public') return value;
  return disguised(value, disguise);
}

/** A marked value may be spelled out in words, where no pattern finds it. A public one is shielded from patterns. */
function markedIn(span: FediSpan, disguise: Disguise): Edit[] {
  const start = span.span_character_start_position;
  const replacedBy = (text: string): Edit[] => [{ start, end: start + span.span.length, text }];
  const kind = kindOf(span.span_type, disguise);
  if (kind === 'public') return replacedBy(span.span);
  if (kind === 'phone' && WRITTEN_PHONE.test(span.span)) return replacedBy(disguise.standIns.number(span.span));
  return kind === 'phone' || kind === 'email' ? replacedBy(String(disguisedValue(span, disguise))) : [];
}

/** Blanks what is already edited, so that a number does not run on into the marked amount beside it. */
const blanked = (text: string, edits: Edit[]): string =>
  edits.reduce((left, { start, end }) => left.slice(0, start) + '\0'.repeat(end - start) + left.slice(end), text);

function disguisedUtterance(utterance: FediUtterance, disguise: Disguise): FediUtterance {
  const { role, text, slots, documents } = utterance;
  const marked = role === 'user' ? slots.flatMap((span) => markedIn(span, disguise)) : [];
  const unmarked = foundIn(blanked(text, marked), documents, disguise);
  const edits = withoutOverlaps([...marked, ...unmarked]);
  const edited = applyEdits(text, edits);
  const moved = slots.map((span) => ({ ...movedSpan(span, edits, edited), value: disguisedValue(span, disguise) }));
  return { ...utterance, text: edited, slots: moved };
}

function disguisedProfile({ age, ...traits }: Profile, disguise: Disguise): Profile {
  const decade = Math.floor(Number.parseInt(String(age), 10) / 10) * 10;
  return {
    ...Object.fromEntries(Object.entries(traits).map(([trait, text]) => [trait, disguised(text, disguise)])),
    ...(decade <= 130 && { age: `${decade} and ${decade + 10}` }),
  };
}

/** Replaces the personal values of a transcript, keeping each span on its words. */
export const pseudonymise = (transcript: Transcript, disguise: Disguise): Transcript => ({
  ...transcript,
  id: disguise.standIns.id(transcript.id),
  profile: disguisedProfile(transcript.profile, disguise),
  lines: transcript.lines.map((line) => ({ ...line, utterance: disguisedUtterance(line.utterance, disguise) })),
});
