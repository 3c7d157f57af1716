import { withNumerals } from '../../understanding/slots/numerals.js';

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Words that a rewording may add or drop. Negations, modals and words of order or limit are not among them. */
const FILLERS = wordSet(`a an the i you your we our it its that this there is are was were be been has have do does did
  to for with in on at by of and but so then per each please kindly just now also unfortunately`);

/** The frame of a question, which leaves what is asked. */
const ASKING = wordSet(
  `would could can may shall should will like want need prefer tell give choose me if you_are today`,
);

/** These count only in a question that has nothing else, such as "What would you like?". */
const OPEN_ENDED = wordSet('what how much');

const SPELLINGS: readonly [RegExp, string][] = [
  [/\b(?:can't|cannot)/g, 'can not'],
  [/\bwon't/g, 'will not'],
  [/n't\b/g, ' not'],
  [/'ll\b/g, ' will'],
  [/'d\b/g, ' would'],
  [/\bi(?:'m| am) afraid\b|'ve\b|'s\b/g, ''],
  [/\bi'm\b/g, 'i am'],
  // One term, because it says which of two people a name belongs to.
  [/\byou(?:'re| are)\b/g, 'you_are'],
  [/€ ?(\d+(?:[.,]\d+)*)/g, '$1 euro'],
  [/\beuros\b/g, 'euro'],
  [/\bkilo(?:gram)?s?\b/g, 'kg'],
  [/\bcorrect\b/g, 'right'],
  [/\b(?:proceed|continue)\b/g, 'go ahead'],
  [/\bwhich\b/g, 'what'],
  [/\b(?:any|some)(?:one|body)\b/g, 'someone'],
];

// An address, a number with its sign and separators, a word, or any symbol that is not punctuation.
const TOKEN = /[^\s(]+@[\p{L}\d.-]*\p{L}|(?:(?<!\S)[+-])?\d+(?:[.,:/]\d+)*|[\p{L}\d_]+|[^\s.,:;!?'"()–—-]/gu;

/** A text's words, with contractions, numbers and units spelt one way. Tense is kept: "approve" is not "approved". */
export function wordsOf(text: string): string[] {
  // Within a sentence, "room A" and "Mr To" name something.
  const marked = text.replace(/(?<=[\p{L}\d] )\p{Lu}\p{L}*\b/gu, (word) =>
    word !== 'I' && FILLERS.has(word.toLowerCase()) ? `${word}_` : word,
  );
  const plain = withNumerals(marked.replace(/[‘’]/g, "'").replace(/[“”]/g, '"'));
  const spelt = SPELLINGS.reduce((soFar, [pattern, spelling]) => soFar.replace(pattern, spelling), plain);
  return spelt.match(TOKEN) ?? [];
}

/** The words that carry a statement's meaning, in order. */
export const termsOf = (text: string): string[] => wordsOf(text).filter((word) => !FILLERS.has(word));

/** The words that say what a question asks for. */
export function askedTermsOf(text: string): string[] {
  const terms = termsOf(text).filter((term) => !ASKING.has(term));
  const subject = terms.filter((term) => !OPEN_ENDED.has(term));
  return subject.length > 0 ? subject : terms;
}
