import type { Enquiry } from '../../dialogue/finding.js';
import type { Passage } from '../passages/passage.js';
import { type Rerank, TOKENS_A_TURN } from '../reranker.js';
import type { Encoder } from '../search/encoder.js';
import { encodeQuery } from '../search/query.js';
import type { SearchIndex } from '../search/search-index.js';
import { termsOf } from '../search/terms.js';
import { type Exhibit, exhibitsOf } from './evidence.js';
import { productsNamed } from './products.js';
import { type Question, questionsOf, wordingOf } from './questions.js';
import { closeness, closestFirst, type Ranked, rank } from './rank.js';

/** Nothing less close than this is worth the cross-encoder's time, which is what makes an off-topic turn cheap. */
const MIN_CLOSENESS = { question: 0.3, offTopic: 0.45 };

export interface Models {
  encoder: Encoder;
  rerank: Rerank;
}

/** What search turned up for one question, before any judgement of whether it is enough. */
export interface Investigation {
  question: Question;
  ranked: Ranked[];
  exhibits: Exhibit[];
}

/** "We do not pay for:" resembles any question on its product, and answers none. */
const isBareIntroduction = (text: string): boolean => text.endsWith(':') && termsOf(text).length < 2;

function admission(index: SearchIndex, { exclude, product }: Enquiry): (passage: Passage) => boolean {
  // An answer is known by the ids of all the passages that it gave.
  const ids = new Set(exclude.flatMap((answer) => answer.split(' ')));
  const rejected = ids.size > 0 ? index.passages.filter(({ id }) => ids.has(id)) : [];
  // By text, since another document may repeat the rejected words.
  const rejectedTexts = new Set(rejected.map(({ text }) => text));
  const products = product ? productsNamed(index, product) : new Set();
  return ({ text, source }) =>
    !isBareIntroduction(text) && !rejectedTexts.has(text) && (products.size === 0 || products.has(source.product));
}

export function investigate(
  index: SearchIndex,
  { encoder, rerank }: Models,
  enquiry: Enquiry,
): Promise<Investigation[]> {
  const admits = admission(index, enquiry);
  const questions = questionsOf(enquiry);
  return Promise.all(
    questions.map(async (question) => {
      const matches = closestFirst(index.search(await encodeQuery(encoder, question.parts), admits));
      const isPlausible =
        matches[0] && closeness(matches[0]) >= MIN_CLOSENESS[enquiry.offTopic ? 'offTopic' : 'question'];
      const budget = TOKENS_A_TURN / questions.length;
      const ranked = isPlausible ? await rank(rerank, wordingOf(question), matches, budget) : [];
      return { question, ranked, exhibits: exhibitsOf(index.passages, ranked, matches) };
    }),
  );
}
