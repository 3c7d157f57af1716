import type { FediEntry } from '../fedi/dialogue.js';
import { OVERALL } from '../uss/read-uss.js';
import type { Transcript } from './transcript.js';

type Format = (transcripts: AsyncIterable<Transcript>) => AsyncGenerator<string>;

const PAIR_CONTEXT_TURNS = 8;

/** One JSON list, a dialogue a line. */
async function* fedi(transcripts: AsyncIterable<Transcript>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const { id, profile, lines } of transcripts) {
    const entry: FediEntry = {
      filename: id,
      provenance: { labels: 'model-labelled', model: 'sportello' },
      dialogue: { utterances: lines.map(({ utterance }) => utterance), background_story: '', demographics: profile },
    };
    yield `${separator}\n${JSON.stringify(entry)}`;
    separator = ',';
  }
  yield '\n]\n';
}

/** A text can neither break its line nor pass for the line that rates the dialogue. */
function ussText(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line === OVERALL ? line.toLowerCase() : line;
}

async function* uss(transcripts: AsyncIterable<Transcript>): AsyncGenerator<string> {
  for await (const { lines, satisfaction: overall } of transcripts) {
    const rows = lines.map(({ utterance: { role, text, intent }, satisfaction }) => [
      role.toUpperCase(),
      ussText(text),
      intent,
      satisfaction === undefined ? '' : Math.round(satisfaction),
    ]);
    rows.push(['USER', OVERALL, '', Math.round(overall)]);
    yield `\n${rows.map((row) => row.join('\t')).join('\n')}\n`;
  }
}

/** After a complaint, the answer that drew no further complaint is better than the reply that was complained of. */
async function* pairs(transcripts: AsyncIterable<Transcript>): AsyncGenerator<string> {
  for await (const { lines } of transcripts) {
    const utterances = lines.map(({ utterance }) => utterance);
    for (const [index, worse] of utterances.entries()) {
      const better = utterances[index + 2];
      if (worse.role !== 'system' || !worse.error_type) continue;
      if (better?.role !== 'system' || better.error_type || better.text === worse.text) continue;
      const context = utterances.slice(0, index + 2).slice(-PAIR_CONTEXT_TURNS);
      yield `${JSON.stringify({ context: context.map(({ text }) => text), better: better.text, worse: worse.text })}\n`;
    }
  }
}

export const FORMATS = { fedi, uss, pairs } satisfies Record<string, Format>;
