import type { Passage } from '../passages/passage.js';
import type { SearchIndex } from '../search/search-index.js';
import { termsOf } from '../search/terms.js';
import { closeness, type Ranked } from './rank.js';

const MAX_CHOICES = 4;
const MAX_CLOSENESS_GAP = 0.04;
const MIN_SHARED_WORDING = 0.4;
/** A word points to a product when this share of its uses is in that product's documents. */
const TELLING_SHARE = 0.8;

const productOf = ({ source }: Passage): string => source.product;
const figuresOf = ({ text }: Passage): string => (text.match(/\d[\d.,]*\d|\d/g) ?? []).join(' ');

function sharedWording(one: Passage, other: Passage): number {
  const [ours, theirs] = [new Set(termsOf(one.text)), new Set(termsOf(other.text))];
  return (2 * [...ours].filter((term) => theirs.has(term)).length) / (ours.size + theirs.size);
}

/** The same clause of another product, with other terms: alike in wording but not in figures, or under one heading. */
function isCounterpart(best: Passage, other: Passage): boolean {
  if (productOf(best) === productOf(other) || figuresOf(best) === figuresOf(other)) return false;
  return (best.heading !== '' && best.heading === other.heading) || sharedWording(best, other) >= MIN_SHARED_WORDING;
}

/** "Pet" names pet insurance, and so does "dog" if hardly any other document uses it. */
function pointsToOne(index: SearchIndex, term: string, products: string[]): boolean {
  if (products.filter((product) => termsOf(product).includes(term)).length === 1) return true;
  const uses = index.lexical.positionsOf(term).map((position) => productOf(index.passages[position] as Passage));
  const shareOf = (product: string): number => uses.filter((use) => use === product).length / uses.length;
  return uses.length >= 3 && products.some((product) => shareOf(product) >= TELLING_SHARE);
}

/** The products to ask about, when they answer differently and nothing that the customer said picks one. */
export function productsInDoubt(index: SearchIndex, ranked: Ranked[], said: string): string[] {
  const [best] = ranked;
  if (!best) return [];
  const rivals = ranked.filter(
    (other) => closeness(best) - closeness(other) <= MAX_CLOSENESS_GAP && isCounterpart(best.passage, other.passage),
  );
  const products = [...new Set([best, ...rivals].map(({ passage }) => productOf(passage)))];
  if (products.length < 2 || termsOf(said).some((term) => pointsToOne(index, term, products))) return [];
  return products.slice(0, MAX_CHOICES).sort();
}

/** The products that a customer's choice names best. None, if it names none. */
export function productsNamed(index: SearchIndex, choice: string): Set<string> {
  const terms = new Set(termsOf(choice));
  const products = [...new Set(index.passages.map(productOf))];
  if (products.includes(choice)) return new Set([choice]);
  const shared = products.map((product) => termsOf(product).filter((term) => terms.has(term)).length);
  const most = shared.reduce((a, b) => Math.max(a, b), 1);
  return new Set(products.filter((_, position) => shared[position] === most));
}
