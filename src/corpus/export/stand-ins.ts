import { createHmac, randomBytes } from 'node:crypto';
import { folded, plainWords } from '../../dialogue/words.js';
import { capitalised } from '../../response/composer/template.js';

const CONSONANTS = 'bdfglmnprstv';
const VOWELS = 'aeio';
const NAME_LETTERS = 6;
/** A phone number keeps what comes before these digits, so that it stays a number of its kind. */
const SUBSCRIBER_DIGITS = 7;
const MAX_PHONE_DIGITS = 15;

/** Made-up values. The same value gets the same one for the life of this object, whose key is never stored. */
export class StandIns {
  readonly #key = randomBytes(32);

  #digest(value: string): Buffer {
    return createHmac('sha512', this.#key).update(value).digest();
  }

  id(value: string): string {
    return this.#digest(value).toString('hex', 0, 8);
  }

  /** A pronounceable name, in the case of the word that it replaces. */
  name(word: string): string {
    const bytes = [...this.#digest(folded(word)).subarray(0, NAME_LETTERS)];
    const letters = bytes.map((byte, at) =>
      at % 2 ? VOWELS[byte % VOWELS.length] : CONSONANTS[byte % CONSONANTS.length],
    );
    const name = letters.join('');
    if (/^\p{Lu}+$/u.test(word)) return name.toUpperCase();
    return /^\p{Ll}/u.test(word) ? name : capitalised(name);
  }

  email(address: string): string {
    return `${this.name(address).toLowerCase()}@example.org`;
  }

  link(url: string): string {
    return `https://example.org/${this.id(url)}`;
  }

  /** Counts from the end, so that a number gets the same digits with or without its country code. */
  number(written: string): string {
    const digits = written.replace(/\D/g, '');
    const bytes = this.#digest(digits.slice(-SUBSCRIBER_DIGITS));
    const replaced = digits.length > MAX_PHONE_DIGITS ? digits.length : SUBSCRIBER_DIGITS;
    let left = digits.length;
    // From 2 to 9, since numbering plans reserve 0 and 1.
    return written.replace(/\d/g, (digit) =>
      --left < replaced ? String(2 + (bytes.readUInt8(left % 64) % 8)) : digit,
    );
  }

  /** For a value of no known form, such as a customer number or a remark. */
  code(value: string): string {
    return this.id(plainWords(value).join('')).slice(0, 8).toUpperCase();
  }
}
