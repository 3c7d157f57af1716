// Builds the model's input. `training/understanding/features.py` must build the same rows.
import type { Tensor } from '../inference/job.js';
import { CLS, SEP, type Tokenize } from '../inference/tokenizer.js';

const WORD = /\p{L}+|\p{Nd}+|\S/gu;
const MAX_WORD_TOKENS = 4;
const CONTEXT_HEAD = 16;
const CONTEXT_TAIL = 16;
/** The system's words end just before this position, and the customer's start at it. */
const TURN_POSITION = CONTEXT_HEAD + CONTEXT_TAIL + 2;
const POSITIONS = 512;
const MARKS = { capital: 1, echoesPrevious: 2, echoesOtherSide: 4, firstTopic: 8 };

export interface Word {
  start: number;
  end: number;
  /** The row of its first token in the model's output. */
  row: number;
  /** The vocabulary lacks it, and spells it in pieces. */
  rare: boolean;
}

export interface Exchange {
  text: string;
  system: string;
  previous: string;
  topicIndex: number;
}

export interface Features {
  turn: Tensor<Int32Array>;
  context: Tensor<Int32Array>;
  words: Word[];
}

type Token = [id: number, position: number, mark: number];

const vocabularyOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/\p{L}+|\p{Nd}+/gu));

function markOf(word: string, previous: Set<string>, otherSide: Set<string>): number {
  const lower = word.toLowerCase();
  return (
    (word[0] === lower[0] ? 0 : MARKS.capital) +
    (previous.has(lower) ? MARKS.echoesPrevious : 0) +
    (otherSide.has(lower) ? MARKS.echoesOtherSide : 0)
  );
}

const tensorOf = (tokens: Token[]): Tensor<Int32Array> => ({
  data: Int32Array.from(tokens.flat()),
  dims: [1, tokens.length, 3],
});

function contextOf({ system, text }: Exchange, previous: Set<string>, idsOf: Tokenize): Token[] {
  const said = vocabularyOf(text);
  const tokens = (system.match(WORD) ?? []).flatMap((word) => {
    const mark = markOf(word, previous, said);
    return idsOf(word).map((id) => ({ id, mark }));
  });
  // A long reply keeps its two ends: what it acknowledged, and what it asked.
  tokens.splice(CONTEXT_HEAD, tokens.length - CONTEXT_HEAD - CONTEXT_TAIL);
  tokens.push({ id: SEP, mark: 0 });
  return tokens.map(({ id, mark }, index) => [id, TURN_POSITION - tokens.length + index, mark]);
}

export function featuresOf(exchange: Exchange, tokenize: Tokenize): Features {
  const idsOf: Tokenize = (word) => tokenize(word).slice(0, MAX_WORD_TOKENS);
  const previous = vocabularyOf(exchange.previous);
  const heard = vocabularyOf(exchange.system);
  const turn: Token[] = [[CLS, 0, MARKS.firstTopic + exchange.topicIndex]];
  const words: Word[] = [];
  for (const { 0: word, index: start } of exchange.text.matchAll(WORD)) {
    const ids = idsOf(word);
    if (TURN_POSITION + turn.length + ids.length > POSITIONS) break;
    if (ids.length > 0) words.push({ start, end: start + word.length, row: turn.length, rare: ids.length > 1 });
    const mark = markOf(word, previous, heard);
    for (const id of ids) turn.push([id, TURN_POSITION + turn.length - 1, mark]);
  }
  return { turn: tensorOf(turn), context: tensorOf(contextOf(exchange, previous, idsOf)), words };
}
