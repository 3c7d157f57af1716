import { InputError } from '../../config/input-error.js';
import type { Scores } from '../../contract/turn.js';
import { bestFirst, type Rank } from './create-ranker.js';

const TURN_SEPARATOR = '<|endoftext|>';

export interface BatchLine {
  /** Counted from zero, as DialogRPT does. */
  lineId: number;
  context: string;
  replies: string[];
}

export interface RankedLine {
  line_id: number;
  cxt: string;
  hyps: [final: number, scores: Scores, reply: string][];
}

/** Reads DialogRPT's batch input: lines of `context TAB reply TAB reply …`. Empty lines and cells are passed over. */
export function parseBatch(text: string, name: string): BatchLine[] {
  const lines = text.split(/\r\n|\r|\n/).flatMap((line, lineId) => {
    if (!line.trim()) return [];
    const [context = '', ...cells] = line.split('\t').map((cell) => cell.trim());
    const replies = cells.filter(Boolean);
    if (context && replies.length > 0) return [{ lineId, context, replies }];
    throw new InputError(`${name}:${lineId + 1}: expected a context and at least one reply, separated by tabs`);
  });
  if (lines.length === 0) throw new InputError(`${name} has no lines to rank`);
  return lines;
}

export async function rankLine({ lineId, context, replies }: BatchLine, rank: Rank): Promise<RankedLine> {
  const turns = context.split(TURN_SEPARATOR).map((turn) => turn.trim());
  const scored = await rank(turns.filter(Boolean), replies);
  const ranked = bestFirst(scored.map((scores, index) => ({ scores, reply: replies[index] as string })));
  return { line_id: lineId, cxt: context, hyps: ranked.map(({ scores, reply }) => [scores.final, scores, reply]) };
}
