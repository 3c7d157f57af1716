import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Outline } from '../reading/outline.js';
import type { Passage, Source } from './passage.js';
import { clausesOf, sentencesOf, shortened } from './split-text.js';

const MAX_LEAD_CHARS = 120;
const MAX_HEADING_CHARS = 160;

const asWords = (name: string): string =>
  name
    .replace(/(?<=\p{L}{3})(?=\d)/gu, ' ')
    .replace(/[-_/\s]+/g, ' ')
    .trim();

function sourceOf(name: string, ownTitle: string | undefined): Source {
  const { dir, name: stem } = posix.parse(name);
  const [folder, file] = [asWords(dir), asWords(stem)];
  const fromPath = file.toLowerCase().includes(folder.toLowerCase()) ? file : `${folder} ${file}`;
  const title = shortened(ownTitle ?? fromPath, MAX_HEADING_CHARS);
  return { name, title, product: folder || title };
}

/** "The following are excluded:" governs every clause after it, however far down the sentence. */
function leadOfClause(before: string[]): string {
  const opening = /^[^:;]*:/.exec(before.join(' '))?.[0] ?? before[0] ?? '';
  return shortened(opening, MAX_LEAD_CHARS);
}

/** Cuts a document into passages, in reading order. */
export function cutPassages(name: string, { title, blocks }: Outline): Passage[] {
  const source = sourceOf(name, title);
  const passages: Passage[] = [];
  let introduction = { heading: '', text: '' };
  for (const [paragraph, block] of blocks.entries()) {
    const heading = shortened(block.headings.slice(-2).join(', '), MAX_HEADING_CHARS);
    const listLead = block.isItem && introduction.heading === heading ? introduction.text : '';
    const sentences = sentencesOf(block.text);
    for (const clauses of sentences.map((sentence) => clausesOf(sentence))) {
      for (const [index, text] of clauses.entries()) {
        const lead = listLead || leadOfClause(clauses.slice(0, index));
        const id = createHash('sha256').update(`${name}\n${heading}\n${text}`).digest('hex').slice(0, 12);
        passages.push({ id, source, heading, paragraph, lead, text });
      }
    }
    const last = sentences.at(-1) ?? '';
    if (!block.isItem) introduction = { heading, text: last.endsWith(':') ? shortened(last, MAX_LEAD_CHARS) : '' };
  }
  return passages;
}
