import { softmax } from '../../inference/vectors.js';
import type { Word } from '../features.js';
import { argMax, type Span } from './spans.js';

const SENTENCE_END = /^(?:[?!]|\.(?:\s|$))/;
const CLAUSE_END = /^(?:[,;:–—-]\s|(?:and|but|so|also)\b)/i;
/** In summed probability. Without punctuation a question may begin anywhere, but it likes to begin a clause. */
const CLAUSE_BONUS = 3;
const MIN_QUESTION_WORDS = 2;

interface MarkedWord extends Word {
  inside: number;
  first: number;
  opensClause: boolean;
  followsAnd: boolean;
}

function sentencesOf(text: string, words: readonly MarkedWord[]): MarkedWord[][] {
  const sentences: MarkedWord[][] = [[]];
  for (const word of words) {
    sentences.at(-1)?.push(word);
    if (SENTENCE_END.test(text.slice(word.start, word.start + 2))) sentences.push([]);
  }
  return sentences;
}

/** A question runs to the end of its sentence. It starts where that takes in the most of what the model has marked. */
function questionsIn(sentence: readonly MarkedWord[]): MarkedWord[][] {
  const gains: number[] = [];
  for (const { inside } of sentence.toReversed()) gains.unshift((gains[0] ?? 0) + inside - 0.5);
  const bonusAt = (at: number): number => (at === 0 || sentence[at]?.opensClause ? CLAUSE_BONUS : 0);
  const start = argMax(gains.map((gain, at) => gain + bonusAt(at)));
  if ((gains[start] ?? 0) <= 0) return [];
  const asked = sentence.slice(start);
  const second = asked.findIndex(
    ({ first, followsAnd }, at) =>
      first > 0.5 && followsAnd && at > MIN_QUESTION_WORDS && at < asked.length - MIN_QUESTION_WORDS,
  );
  return second < 0 ? [asked] : [asked.slice(0, second - 1), asked.slice(second)];
}

/** The questions of a text. Each word's logits are for outside a question, first in one, and further inside. */
export function questionSpans(text: string, words: readonly Word[], logits: readonly Float32Array[]): Span[] {
  const marked = words.map((word, index) => {
    const [outside = 1, first = 0] = softmax(logits[index] ?? []);
    const before = words[index - 1];
    const gap = text.slice(before?.start ?? word.start, word.start);
    return { ...word, inside: 1 - outside, first, opensClause: CLAUSE_END.test(gap), followsAnd: /^and\b/i.test(gap) };
  });
  const spans = sentencesOf(text, marked)
    .flatMap(questionsIn)
    .filter((question) => question.length >= MIN_QUESTION_WORDS)
    .map((question) => ({
      text: text.slice(question[0]?.start, question.at(-1)?.end),
      start: question[0]?.start ?? 0,
    }));
  // Someone who writes question marks has used one on each question.
  const punctuated = spans.filter((span) => span.text.endsWith('?'));
  return punctuated.length > 0 ? punctuated : spans;
}
