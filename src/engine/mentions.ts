import { folded } from '../dialogue/words.js';

/** A shorter run of digits is not one person's telephone number. */
const PHONE_DIGITS = 7;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const SEPARATOR = /[\s().+-]/g;

const digitsOf = (text: string): string => text.replace(SEPARATOR, '');

/** Stars out a name or an address wherever it stands as whole words, whatever their case and accents. Offsets keep. */
export function maskName(text: string, name: string): string {
  const wanted = (name.match(WORD) ?? []).map(folded);
  if (wanted.length === 0 || !folded(text).includes(wanted[0] as string)) return text;
  const words = (text.match(WORD) ?? []).map(folded);
  let index = -1;
  let maskedUntil = 0;
  return text.replace(WORD, (word) => {
    index += 1;
    if (wanted.every((part, offset) => words[index + offset] === part)) maskedUntil = index + wanted.length;
    return index < maskedUntil ? '*'.repeat(word.length) : word;
  });
}

export function isPhoneNumber(person: string): boolean {
  const digits = digitsOf(person);
  return digits.length >= PHONE_DIGITS && /^\d+$/.test(digits);
}

/** Tells whether a text holds this name or address, or this number however it is spaced. */
export function mentionsOf(person: string): (text: string) => boolean {
  if (!isPhoneNumber(person)) return (text) => maskName(text, person) !== text;
  const digits = [...digitsOf(person).replace(/^00/, '')];
  // Numbers vary in length, so one that goes on is someone else's.
  const number = new RegExp(`${digits.join(`${SEPARATOR.source}*`)}(?!\\d)`);
  return (text) => number.test(text);
}
