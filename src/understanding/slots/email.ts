import { z } from 'zod';
import { withNumerals } from './numerals.js';
import { asReading, type Reader } from './reader.js';

const Address = z.email().max(254);
const SPOKEN_SIGNS: Record<string, string> = { at: '@', dot: '.', underscore: '_', dash: '-', hyphen: '-', plus: '+' };
const SPOKEN_SIGN = new RegExp(`[ ([](${Object.keys(SPOKEN_SIGNS).join('|')})[ )\\]]`, 'g');

export const readEmail: Reader = (words) => {
  const typed = words.toLowerCase().split(/[\s<>(),;:]+/);
  const spoken = withNumerals(words).replace(SPOKEN_SIGN, (_, sign) => SPOKEN_SIGNS[sign] ?? '');
  const candidates = [spoken.replaceAll(' ', '')];
  // A typed address stands as it is, unless spoken signs show that it began in the words before it.
  if (!/ (?:dot|underscore) /i.test(words)) candidates.unshift(...typed);
  return asReading(
    candidates.map((text) => text.replace(/[.!?]$/, '')).find((text) => Address.safeParse(text).success),
  );
};
