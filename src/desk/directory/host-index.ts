import { plainWords } from '../../dialogue/words.js';
import { nearestSpelling, phrasesOf } from '../../understanding/slots/spelling.js';
import { type Host, withoutTitle } from './host.js';

const MAX_WORDS = 8;
const SHORT_NAME = 4;

function resembles(word: string, part: string, alone: boolean): boolean {
  if (word.length === 1) return part.startsWith(word);
  // With no other word to bear it out, a short name or another first letter is someone else: Mark is not Park.
  if (alone && (part.length <= SHORT_NAME || part[0] !== word[0])) return false;
  return nearestSpelling(word, [part]) !== undefined;
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Finds hosts by address, or by any part of their name in any order, through accents, titles and typos. */
export class HostIndex {
  readonly #byEmail = new Map<string, Host[]>();
  /** Keyed by each run of a name's words, so that "Desantis" finds De Santis. */
  readonly #byPart = new Map<string, Host[]>();

  constructor(hosts: readonly Host[]) {
    for (const host of hosts) {
      append(this.#byEmail, host.email, host);
      const parts = new Set(phrasesOf(plainWords(host.name)).map(({ key }) => key));
      for (const part of parts) append(this.#byPart, part, host);
    }
  }

  /** Everyone who fits best. */
  find(nameOrEmail: string): Host[] {
    if (nameOrEmail.includes('@')) return this.#byEmail.get(nameOrEmail.trim().toLowerCase()) ?? [];
    const words = plainWords(withoutTitle(nameOrEmail));
    if (words.length > MAX_WORDS || words.every((word) => word.length < 2)) return [];
    const fits = this.#byPart.get(words.join('')) ?? this.#fitting(words);
    // A middle name that the directory lacks.
    if (fits.length === 0 && words.length > 2) return this.find(`${words[0]} ${words.at(-1)}`);
    // "Anna Rossi" in full means her, and not Maria Anna Rossi as well.
    const whole = words.length > 1 ? fits.filter(({ name }) => plainWords(name).length === words.length) : [];
    return whole.length > 0 ? whole : fits;
  }

  /** The hosts whose name has every word, with the fewest of them misspelt. */
  #fitting(words: readonly string[]): Host[] {
    const [first = new Map<Host, number>(), ...others] = words.map((word) => this.#holdersOf(word, words.length === 1));
    const fits = [...first].map(([host, slips]) => ({
      host,
      slips: others.reduce((sum, holders) => sum + (holders.get(host) ?? Infinity), slips),
    }));
    const fewest = fits.reduce((least, { slips }) => Math.min(least, slips), Number.MAX_VALUE);
    return fits.filter(({ slips }) => slips === fewest).map(({ host }) => host);
  }

  /** Each host who has the word, with 0 for the very spelling and 1 for a typo or an initial. */
  #holdersOf(word: string, alone: boolean): Map<Host, number> {
    const holders = new Map<Host, number>();
    for (const [part, hosts] of this.#byPart) {
      if (resembles(word, part, alone)) for (const host of hosts) holders.set(host, 1);
    }
    for (const host of this.#byPart.get(word) ?? []) holders.set(host, 0);
    return holders;
  }
}
