import type { Enquiry, Finding } from '../../dialogue/finding.js';
import type { Encoder } from '../search/encoder.js';
import type { SearchIndex } from '../search/search-index.js';
import { answerFrom } from './answer.js';
import { billFormOf, speaksOf } from './bill-form.js';
import { MAX_EVIDENCE } from './evidence.js';
import type { Investigation } from './investigate.js';
import { productsInDoubt } from './products.js';
import type { Ranked } from './rank.js';

/** The score that evidence needs. models/reranker/README.md gives precision against coverage. */
export const MIN_SCORE = 0.45;

const distinctBy = <Item>(items: Item[], key: (item: Item) => string): Item[] =>
  items.filter((item, index) => items.findIndex((other) => key(other) === key(item)) === index);

/** Answers, asks which product is meant, or declines. */
export async function conclude(
  index: SearchIndex,
  encoder: Encoder,
  enquiry: Enquiry,
  investigations: Investigation[],
): Promise<Finding> {
  const settled = investigations.filter(({ exhibits }) => (exhibits[0]?.evidence.score ?? 0) >= MIN_SCORE);
  const [first] = settled;
  // Slips read so much alike that another kind's instructions would pass for an answer.
  if (!first || (enquiry.billType && !speaksOf(index, enquiry.billType))) return { kind: 'none' };

  if (!enquiry.product && settled.length === 1) {
    const earlier = enquiry.history.findLast(({ role }) => role === 'user')?.text ?? '';
    const products = productsInDoubt(index, first.ranked, `${earlier} ${enquiry.text}`);
    if (products.length > 0) return { kind: 'ambiguous', products };
  }

  const answers = settled.map(({ ranked: [best, ...others] }) => answerFrom(index.passages, best as Ranked, others));
  // Each question's best evidence goes before any question's second best.
  const places = Array.from({ length: MAX_EVIDENCE }, (_, place) => place);
  const offered = places.flatMap((place) => settled.flatMap(({ exhibits }) => exhibits[place]?.evidence ?? []));
  const evidence = distinctBy(offered, ({ text }) => text).slice(0, MAX_EVIDENCE);
  const billForm = enquiry.billType ? await billFormOf(index, encoder, enquiry.billType) : {};
  return {
    kind: 'answered',
    answers: distinctBy(answers, ({ passage }) => passage),
    unanswered: investigations.length - settled.length,
    evidence: evidence.sort((a, b) => b.score - a.score),
    provides: { evidence: evidence[0]?.text ?? '', ...billForm },
  };
}
