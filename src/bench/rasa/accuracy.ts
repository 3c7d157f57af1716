import type { FediSpan } from '../../corpus/fedi/dialogue.js';
import { type FoundSpan, matchSpans } from '../../corpus/replay/spans.js';
import { rounded } from '../measure/figures.js';
import type { WrittenTurn } from './written-turns.js';

/** What a system makes of a turn. A span is named by its tag. */
export interface Reading {
  intent: string;
  spans: FoundSpan[];
}
export type Read = (turn: WrittenTurn) => Promise<Reading>;

export interface Accuracy {
  intentAccuracy: number;
  slotF1: number;
}

function markedIn({ pieces }: WrittenTurn): FediSpan[] {
  let end = 0;
  return pieces.flatMap(({ text, tag }) => {
    end += text.length;
    return tag ? { span_type: tag, span: text, span_character_start_position: end - text.length } : [];
  });
}

export async function score(read: Read, turns: WrittenTurn[]): Promise<Accuracy> {
  let [right, matched, spans] = [0, 0, 0];
  for (const turn of turns) {
    const reading = await read(turn);
    const marked = markedIn(turn);
    right += Number(reading.intent === turn.intent);
    matched += matchSpans(reading.spans, marked).length;
    spans += reading.spans.length + marked.length;
  }
  return { intentAccuracy: rounded(right / turns.length), slotF1: rounded((2 * matched) / spans) };
}
