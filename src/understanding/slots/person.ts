import type { Reading } from '../../dialogue/utterance.js';
import { asReading } from './reader.js';

const TITLES = new Set(
  `mr mrs ms miss mx mister madam sir dr doctor prof professor rev ing avv dott dottor dottore dottoressa sig signor
  signora signore`.split(/\s+/),
);
const MAX_NAME_WORDS = 7;
const SURNAME_FIRST = /^([^\s,]+), ?([^\s,]+)$/;

const capitalised = (name: string): string =>
  name.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase());

export const readPerson = (words: string): Reading[] => {
  if (/[\d@<>{}]/.test(words)) return [];
  const parts =
    words
      .replace(SURNAME_FIRST, '$2 $1')
      .replace(/['’]s$/i, '')
      .match(/[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*/gu) ?? [];
  while (TITLES.has(parts[0]?.toLowerCase() ?? '')) parts.shift();
  const name = parts.join(' ');
  if (name.length < 2 || parts.length > MAX_NAME_WORDS) return [];
  return asReading(name === name.toLowerCase() || name === name.toUpperCase() ? capitalised(name) : name);
};
