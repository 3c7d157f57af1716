import type { SlotType } from '../../dialogue/slot.js';
import { NUMBER_WORD } from '../slots/numerals.js';
import type { Span } from './spans.js';

const SPOKEN = `(?:${NUMBER_WORD}|hundred|thousand)\\b`;
const NUMBER = `(?:\\d{1,9}(?:[.,]\\d{1,9})?|\\b${SPOKEN}(?:(?:[ -]|(?<=hundred|thousand) and | point )${SPOKEN}){0,6})`;

const EXTENTS: Partial<Record<SlotType, RegExp>> = {
  phone: new RegExp(`\\+?\\(?\\d(?:[ ./()-]{0,2}\\d){5,14}|\\b(?:(?:double |triple )?${SPOKEN}[ ,-]{0,2}){5,15}`, 'gi'),
  email: /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}/g,
  weight: new RegExp(`${NUMBER}(?: and a half)?(?: ?(?:kg|kilos?|g|grams?|lbs?|pounds?|oz)\\b)?(?: and a half)?`, 'gi'),
  money: new RegExp(NUMBER, 'gi'),
};

/** Everything in a text that has the form of this type, for the types whose exact edges a tagger may miss. */
export const extentsOf = (text: string, type: SlotType): Span[] =>
  [...(EXTENTS[type] ? text.matchAll(EXTENTS[type]) : [])].map((match) => ({
    text: match[0].trimEnd(),
    start: match.index,
  }));
