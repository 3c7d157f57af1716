import { mean, type Pair } from './classification.js';

const MAX_ORDER = 4;
const ARTICLES = new Set(['a', 'an', 'the']);

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const ngramsOf = (tokens: readonly string[], order: number): string[] =>
  tokens.slice(order - 1).map((_, at) => tokens.slice(at, at + order).join(' '));

/** How many of `some` are among `others`, each of which matches once. */
function shared(some: readonly string[], others: readonly string[]): number {
  const left = new Map<string, number>();
  for (const item of others) left.set(item, (left.get(item) ?? 0) + 1);
  return some.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count > 0;
  }).length;
}

/** The F1 of two texts' words, without case, punctuation or articles. */
export function wordF1(pair: Pair): number {
  const [got = [], want = []] = pair.map((text) => wordsOf(text).filter((word) => !ARTICLES.has(word)));
  return (2 * shared(got, want)) / (got.length + want.length || 1);
}

/** The tokens of WMT's mteval-v13a: punctuation stands apart, except within a number. */
const bleuTokensOf = (text: string): string[] =>
  ` ${text} `
    .replace(/[!-&(-+/:-@[-`{-~]/g, ' $& ')
    .replace(/(\D)([.,])/g, '$1 $2 ')
    .replace(/([.,])(\D)/g, ' $1 $2')
    .replace(/(\d)-/g, '$1 - ')
    .match(/\S+/g) ?? [];

/** Corpus BLEU-4 from 0 to 1, with sacreBLEU's defaults: case kept, and exponential smoothing. */
export function bleu(pairs: readonly Pair[]): number {
  if (pairs.length === 0) return Number.NaN;
  const orders = Array.from({ length: MAX_ORDER }, (_, at) => ({ order: at + 1, hits: 0, total: 0 }));
  let length = 0;
  let rightLength = 0;
  for (const pair of pairs) {
    const [got = [], want = []] = pair.map(bleuTokensOf);
    length += got.length;
    rightLength += want.length;
    for (const counts of orders) {
      const ngrams = ngramsOf(got, counts.order);
      counts.hits += shared(ngrams, ngramsOf(want, counts.order));
      counts.total += ngrams.length;
    }
  }
  if (orders.every(({ hits }) => hits === 0) || orders.some(({ total }) => total === 0)) return 0;
  let emptyOrders = 0;
  const logPrecisions = orders.map(({ hits, total }) => Math.log((hits || 0.5 ** ++emptyOrders) / total));
  return Math.exp(Math.min(0, 1 - rightLength / length) + mean(logPrecisions));
}
