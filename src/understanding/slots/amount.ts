import { withMendedNumerals } from './numerals.js';
import type { Reader } from './reader.js';

function numbersIn(words: string): number[] {
  const numerals = withMendedNumerals(words).match(/(?:(?<![\w-])-)?\d+(?:[.,]\d+)*/g) ?? [];
  const numbers = numerals.map((numeral) => Number(numeral.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(',', '.')));
  return [...new Set(numbers.filter(Number.isFinite))];
}

export const readNumber: Reader = (words) => numbersIn(words).map((value) => ({ value, display: String(value) }));

export const readMoney: Reader = (words) =>
  numbersIn(words)
    .map((value, _, all) => (all.length === 1 && /\bcents?\b/i.test(words) ? value / 100 : value))
    .map((value) => ({ value, display: `${value} euro` }));
