import { withMendedNumerals } from './numerals.js';
import type { Reader } from './reader.js';
import { nearestSpelling } from './spelling.js';

const [GRAM, OUNCE, POUND] = [0.001, 0.028349523, 0.45359237];
const SPELLINGS: [kilograms: number, spellings: string][] = [
  [1, 'kg kgs k kilo kilos kilogram kilograms kilogramme kilogrammes kili chili chilo'],
  [GRAM, 'g gr gm gms gram grams gramme grammes grammi'],
  [POUND, 'lb lbs pound pounds'],
  [OUNCE, 'oz ounce ounces'],
  [0.1, 'etto etti hg'],
  [14 * POUND, 'stone st'],
  [1000, 'ton tons tonne tonnes'],
];
const UNITS = new Map(SPELLINGS.flatMap(([kilograms, names]) => names.split(' ').map((name) => [name, kilograms])));
const FRACTIONS: Record<string, number> = { half: 0.5, quarter: 0.25, quarters: 0.25, '½': 0.5, '¼': 0.25, '¾': 0.75 };
/** Nobody posts a hundred kilograms, so a bare number from here up is in grams. */
const LEAST_BARE_GRAMS = 100;

function amountOf(numeral: string, unit: number): number {
  if (unit === GRAM && /^[1-9]\d{0,2}[.,]\d{3}$/.test(numeral)) return Number(numeral.replace(/[.,]/, ''));
  const [value = 0, divisor = 1] = numeral.replace(',', '.').split('/').map(Number);
  return value / divisor;
}

/** "2 and a half" adds up, "3 quarters" multiplies, and of a range such as "2 or 3" the upper end counts. */
function quantityOf(tokens: readonly string[], unit: number): number {
  let quantity = 0;
  tokens.forEach((token, index) => {
    const fraction = FRACTIONS[token];
    if (token === 'quarters') quantity *= fraction ?? 1;
    else if (typeof fraction === 'number') quantity += fraction;
    else if (token === 'couple') quantity = 2;
    else if (token.includes('/')) quantity += amountOf(token, unit);
    else if (/\d/.test(token)) quantity = amountOf(token, unit) * (tokens[index - 1] === 'x' ? quantity || 1 : 1);
  });
  return quantity;
}

function kilogramsOf(tokens: readonly string[]): number {
  let total = 0;
  let pending: string[] = [];
  let lastUnit: number | undefined;
  for (const token of tokens) {
    const unit = UNITS.get(token) ?? UNITS.get(nearestSpelling(token, UNITS.keys()) ?? '');
    if (unit === undefined) {
      pending.push(token);
      continue;
    }
    const part = unit * (quantityOf(pending, unit) || Number(pending.some((word) => /^(an?|un)$/.test(word))));
    // Only a smaller unit of the same system adds to the one before: "2 kg (4.4 lb)" says one weight twice.
    const adds = (lastUnit === 1 && unit === GRAM) || (lastUnit === POUND && unit === OUNCE);
    if (adds) total += part;
    else if (lastUnit === undefined || unit === lastUnit) total = part;
    [pending, lastUnit] = [[], unit];
  }
  const rest = quantityOf(pending, lastUnit ?? 1);
  if (lastUnit === undefined) return rest < LEAST_BARE_GRAMS ? rest : rest * GRAM;
  // "A kilo and a half", or "2 kilos 300".
  if (rest < 1) return (total || (rest && lastUnit)) + rest * lastUnit;
  return total + (lastUnit === 1 ? Number(`0.${Math.round(rest)}`) : 0);
}

export const readWeight: Reader = (words) => {
  const text = withMendedNumerals(words).replace(/(?<!\d)[.,](?=\d)/, '0.');
  if (/(?:^|\s)(?:-\d|minus)/.test(text)) return [];
  const tokens = text.match(/\d+(?:[.,/]\d+)?|[a-z]+|[½¼¾]/g) ?? [];
  const value = Math.round(kilogramsOf(tokens) * 1000) / 1000;
  return value > 0 && Number.isFinite(value) ? [{ value, display: `${value} kg` }] : [];
};
