import { withNumerals } from './numerals.js';
import { asReading, type Reader } from './reader.js';

const MAX_CODE_LENGTH = 40;

/** A room or a reference: "room one oh seven" is 107, "b twelve" is B12, and "the Aurora room" is Aurora. */
export const readCode: Reader = (words) => {
  const named = words
    .replace(/\b(?:the|room|rm|sala|number)\b\.?|#/gi, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^\W|[\s.,!?]$/g, '')
    .trim();
  if (named.length > MAX_CODE_LENGTH || !/^[\p{L}\p{N}][\p{L}\p{N} .'/-]*$/u.test(named)) return [];
  const written = withNumerals(named).replace(/(?<=\d) o(?= \d)/g, '0');
  if (!/\d/.test(written) || /[a-z]{4}/.test(written)) return asReading(named);
  return asReading(written.replaceAll(' ', '').toUpperCase());
};
