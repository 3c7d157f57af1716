import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { withNumerals } from './numerals.js';
import type { Reader } from './reader.js';

export const readPhone: Reader = (words, _slot, { homeCountry }) => {
  const dialled = withNumerals(words)
    .replace(/\bplus\b/, '+')
    .replace(/\bo\b|(?<=\d)o|o(?=\d)/g, '0')
    .replace(/[^\d+]/g, '');
  const number = parsePhoneNumberFromString(dialled, homeCountry as CountryCode);
  if (!number?.isValid()) return [];
  const display = number.country === homeCountry ? number.formatNational() : number.formatInternational();
  return [{ value: number.number, display }];
};
