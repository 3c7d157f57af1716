import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';
import { isStopWord } from '../search/terms.js';

const DICTIONARY = new Set(readFileSync(wordListPath, 'utf8').split('\n'));
const MAX_RUN_CHARS = 40;
// The dictionary is full of obscure short words, which would cut any name to pieces.
const MIN_RARE_WORD_CHARS = 4;
/** Letters that stand alone: not part of an address, a code or a file name. */
const RUN = /(?<![\p{L}\d@_]|\w[./]\b(?=[a-z]))[A-Za-z]{4,}(?![\p{L}\d@_]|\.[a-z])/gu;

/** The fewest words that spell `run`, if any do. */
function wordsOf(run: string, isWord: (part: string) => boolean): string[] | undefined {
  const best: (string[] | undefined)[] = [[]];
  for (let end = 1; end <= run.length; end++) {
    for (let start = 0; start < end; start++) {
      const [before, part] = [best[start], run.slice(start, end)];
      const isShorter = before && before.length + 1 < (best[end]?.length ?? Infinity);
      if (isShorter && isWord(part.toLowerCase())) best[end] = [...before, part];
    }
  }
  return best[run.length];
}

/** Puts back the spaces that PDF extraction drops at line ends. A word of the dictionary is never cut. */
export function separateWords(text: string): string {
  const ownWords = new Set(text.toLowerCase().match(/[a-z]{3,}/g));
  const isWord = (part: string): boolean =>
    part === 'a' ||
    (DICTIONARY.has(part) && (isStopWord(part) || ownWords.has(part) || part.length >= MIN_RARE_WORD_CHARS));
  return text.replace(/(?<=[a-z)][,;])(?=[A-Za-z])|(?<=[a-z)]{2}[.:])(?=[A-Z][a-z])/g, ' ').replace(RUN, (run) => {
    if (run.length > MAX_RUN_CHARS || DICTIONARY.has(run.toLowerCase())) return run;
    const words = wordsOf(run, isWord) ?? [run];
    const mayBeName = /^[A-Z]/.test(run) && !words.some((word) => word.length > 1 && isStopWord(word.toLowerCase()));
    return mayBeName || words.length > 3 ? run : words.join(' ');
  });
}
