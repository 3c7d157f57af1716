import type { ChoiceOption } from '../../dialogue/slot.js';
import { plainWords } from '../../dialogue/words.js';
import { withNumerals } from './numerals.js';
import type { Reader } from './reader.js';
import { nearestSpelling, phrasesOf } from './spelling.js';

const NEGATIONS = new Set(['not', 'no', 'except']);

const wordsOf = (text: string): string[] => plainWords(withNumerals(text));

const spellingsByOptions = new WeakMap<readonly ChoiceOption[], Map<string, ChoiceOption>>();

function spellingsOf(options: readonly ChoiceOption[]): Map<string, ChoiceOption> {
  const spellings =
    spellingsByOptions.get(options) ??
    new Map(
      options.flatMap((option) =>
        [option.value, option.label, ...option.aliases].map((name) => [wordsOf(name).join(''), option]),
      ),
    );
  spellingsByOptions.set(options, spellings);
  return spellings;
}

/** Every option that the words name and do not negate. A typo counts only where nothing matches exactly. */
export const readChoice: Reader = (text, { options = [] }) => {
  const spellings = spellingsOf(options);
  const words = wordsOf(text);
  const phrases = phrasesOf(words);
  const exact = phrases.filter(({ key }) => spellings.has(key));
  const matches =
    exact.length > 0
      ? exact
      : phrases
          .map((phrase) => ({ ...phrase, key: nearestSpelling(phrase.key, spellings.keys()) ?? '' }))
          .filter(({ key }) => key);
  const named = matches
    .filter((inner, index) => !matches.slice(0, index).some(({ from, to }) => from < inner.to && inner.from < to))
    .filter(({ from }) => !words.slice(Math.max(0, from - 2), from).some((word) => NEGATIONS.has(word)))
    .flatMap(({ key }) => spellings.get(key) ?? []);
  return [...new Set(named)].map(({ value, label }) => ({ value, display: label }));
};
