import { withMendedNumerals } from './numerals.js';
import type { Reader } from './reader.js';

function numbersIn(words: string): number[] {
  const numerals = withMendedNumerals(words).match(/(?:(?<![\w-])-)?\d+(?:[.,]\d+)*/g) ?? [];
  const numbers = numerals.map((numeral) => Number(numeral.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(',', '.')));
  return [...new Set(numbers.filter(Number.isFinite))];
}

export const readNumber: Reader = (words) => numbersIn(words).map((value) => ({ value, display: String(value) }));

/** "The smallest one" names an amount only where a few are on offer. */
function extremeOf(words: string, offered: readonly number[] | undefined): number[] | undefined {
  if (!offered || /\d/.test(words)) return undefined;
  if (/\b(?:smallest|lowest|cheapest|least|min(?:imum)?)\b/i.test(words)) return [Math.min(...offered)];
  if (/\b(?:biggest|largest|highest|most|max(?:imum)?)\b/i.test(words)) return [Math.max(...offered)];
  return /\bmiddle\b/i.test(words) && offered.length === 3 ? offered.slice(1, 2) : undefined;
}

export const readMoney: Reader = (words, { limits }) =>
  (extremeOf(words, limits?.oneOf) ?? numbersIn(words))
    .map((value, _, all) => (all.length === 1 && /\bcents?\b/i.test(words) ? value / 100 : value))
    .map((value) => ({ value, display: `${value} euro` }));
