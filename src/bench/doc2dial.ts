// Retrieval against BM25 on one domain of doc2dial, which no model is trained on.
// Usage: node dist/bench/doc2dial.js doc2dial_rc_val.csv.gz [domain] [turns]
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { resolveLocations } from '../config/locations.js';
import type { Enquiry } from '../dialogue/finding.js';
import { startInference } from '../inference/pool.js';
import { selectionAround } from '../knowledge/answering/evidence.js';
import { quoteWithGaps } from '../knowledge/answering/excerpt.js';
import { questionsOf, wordingOf } from '../knowledge/answering/questions.js';
import { openKnowledge } from '../knowledge/open-knowledge.js';
import { cutPassages } from '../knowledge/passages/cut-passages.js';
import { inContext } from '../knowledge/passages/passage.js';
import { outlineOfExtractedText } from '../knowledge/reading/formats.js';
import { LexicalIndex } from '../knowledge/search/lexical-index.js';
import { termsOf } from '../knowledge/search/terms.js';
import { topPositions } from '../knowledge/search/top-positions.js';

type Row = Record<'id' | 'question' | 'context' | 'answers' | 'domain', string>;

/** Evidence is right when it holds the start of the span that the agent's next turn was grounded in. */
const SPAN_LETTERS = 50;
/** Whole sentences, up to the length that evidence may have. */
const CHUNK = /.{1,599}[.?!](?=\s|$)|.{1,600}/gs;

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

function spanOf({ answers, context }: Row): string {
  const start = Number(/'answer_start': \[(\d+)/.exec(answers)?.[1]);
  return letters(context.slice(start, start + 4 * SPAN_LETTERS)).slice(0, SPAN_LETTERS);
}

function enquiryOf({ question }: Row): Enquiry {
  const turns = question.split('\t').map((turn) => ({
    role: turn.startsWith('user:') ? ('user' as const) : ('system' as const),
    text: turn.replace(/^\w+:/, ''),
  }));
  return { text: turns[0]?.text ?? '', questions: [], history: turns.slice(1).reverse(), exclude: [], offTopic: false };
}

type Retrieve = (enquiry: Enquiry) => string | Promise<string>;

/** BM25 with the query that we use. `evidenceAt` turns the best of the texts into evidence. */
function bm25Over(texts: string[], evidenceAt: (best: number, scores: Float32Array) => string): Retrieve {
  const index = new LexicalIndex();
  for (const text of texts) index.add(termsOf(text));
  return (enquiry) => {
    const scores = index.scores(termsOf(questionsOf(enquiry).map(wordingOf).join(' ')));
    const [best] = topPositions(scores, 1, () => true);
    return best === undefined ? '' : evidenceAt(best, scores);
  };
}

async function baselinesOver(texts: string[]): Promise<Record<string, Retrieve>> {
  const chunks = texts.flatMap((text) => text.match(CHUNK) ?? []);
  const outlines = await Promise.all(texts.map(outlineOfExtractedText));
  const passages = outlines.flatMap((outline, at) => cutPassages(`${at}.txt`, outline));
  const widened = (best: number, scores: Float32Array): string =>
    quoteWithGaps(
      passages,
      selectionAround(passages, { position: best, odds: 0 }, [], (at) => scores[at] ?? 0, new Set()),
    );
  return {
    'BM25 on plain chunks': bm25Over(chunks, (best) => chunks[best] ?? ''),
    'BM25 on our passages and headings': bm25Over(passages.map(inContext), widened),
  };
}

const [file, domain = 'studentaid', wanted = '200'] = process.argv.slice(2);
if (!file) throw new Error('Name the gzipped CSV of doc2dial');
const rows = parse<Row>(gunzipSync(await readFile(file)), { columns: true }).filter((row) => row.domain === domain);
const texts = [...new Set(rows.map(({ context }) => context))];
const folder = join(tmpdir(), `sportello-doc2dial-${domain}`);
const documents = join(folder, 'documents');
await mkdir(documents, { recursive: true });
for (const [at, text] of texts.entries()) await writeFile(join(documents, `${at}.txt`), text);

const inference = startInference();
const { models } = resolveLocations();
const knowledge = await openKnowledge({ inference, models, documents, cacheFolder: folder, log: console });
const retrievers: Record<string, Retrieve> = {
  Sportello: async (enquiry) => (await knowledge.explain(enquiry)).investigations[0]?.exhibits[0]?.evidence.text ?? '',
  ...(await baselinesOver(texts)),
};
const groups = { 'opening turns': rows.filter(({ question }) => !question.includes('\t')), 'all turns': rows };
for (const [name, group] of Object.entries(groups)) {
  const sample = group.filter((_, at) => at % Math.ceil(group.length / Number(wanted)) === 0);
  for (const [retriever, retrieve] of Object.entries(retrievers)) {
    let right = 0;
    for (const row of sample) if (letters(await retrieve(enquiryOf(row))).includes(spanOf(row))) right++;
    console.log(`${domain}, ${sample.length} of ${name}, ${retriever}: top1 ${(right / sample.length).toFixed(3)}`);
  }
}
await knowledge.close();
await inference.close();
