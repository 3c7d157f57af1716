import { nearestSpelling } from './spelling.js';

const UNITS = 'zero one two three four five six seven eight nine';
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const NUMBERS = new Map<string, number>([
  ...`${UNITS} ${TEENS}`.split(' ').map((word, index): [string, number] => [word, index]),
  ...TENS.split(' ').map((word, index): [string, number] => [word, 20 + 10 * index]),
  ...Object.entries({ oh: 0, nought: 0, fiver: 5, tenner: 10, dozen: 12, dieci: 10, venti: 20, trenta: 30 }),
]);
export const NUMBER_WORD = [...NUMBERS.keys()].join('|');
const COMPOUND = new RegExp(`\\b(${TENS.replaceAll(' ', '|')})[ -]?(${UNITS.slice(5).replaceAll(' ', '|')})\\b`, 'g');
const SINGLE = new RegExp(`\\b(?:${NUMBER_WORD})\\b`, 'g');
/** "The blue one" holds no number. */
const PRONOUN_ONE = /\b((?:the|that|this|which)(?: \w+){0,2}) one\W*$/i;

const numberOf = (word: string): number => NUMBERS.get(word) ?? 0;

const scaled = (text: string, word: string, factor: number, rest: string): string =>
  text.replace(new RegExp(`\\b(?:(\\d{1,3}) |an? )?${word}\\b(?: (?:and )?(${rest})\\b)?`, 'g'), (_, times, more) =>
    String(Number(times ?? 1) * factor + Number(more ?? 0)),
  );

/**
 * Lower-cases a text and writes its spoken numbers in digits, leaving separate numbers separate:
 * "ten forty five" is "10 45", "double two" is "22" and "two point five" is "2.5".
 */
export function withNumerals(text: string): string {
  const small = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(COMPOUND, (_, tens, units) => String(numberOf(tens) + numberOf(units)))
    .replace(SINGLE, (word) => String(numberOf(word)))
    .replace(/\b(double|triple|treble) (\d|o)\b/g, (_, times, digit) =>
      digit.replace('o', '0').repeat(times === 'double' ? 2 : 3),
    );
  return scaled(scaled(small, 'hundred', 100, '[1-9]\\d?'), 'thousand', 1000, '[1-9]\\d{0,2}').replace(
    /(?:\b(\d+) )?\b(?:point|comma) (\d+(?: \d\b)*)/g,
    (_, whole, decimals) => `${whole ?? 0}.${decimals.replaceAll(' ', '')}`,
  );
}

/** As `withNumerals`, for a span that must hold a number: if it shows none, one of its words is a typo of one. */
export function withMendedNumerals(text: string): string {
  const written = withNumerals(text.replace(PRONOUN_ONE, '$1'));
  if (/\d/.test(written)) return written;
  return withNumerals(written.replace(/[a-z]+/g, (word) => nearestSpelling(word, NUMBERS.keys()) ?? word));
}
