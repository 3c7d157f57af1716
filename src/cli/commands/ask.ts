import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../config/input-error.js';
import { type Locations, resolveLocations } from '../../config/locations.js';
import type { Finding } from '../../dialogue/finding.js';
import { MIN_SCORE } from '../../knowledge/answering/conclude.js';
import type { Exhibit } from '../../knowledge/answering/evidence.js';
import { withLocationOptions } from '../location-options.js';

interface Options extends Partial<Locations> {
  after?: string;
  product?: string;
}

function verdictOf(finding: Finding): string {
  if (finding.kind === 'none') return `No answer: nothing scores ${MIN_SCORE.toFixed(2)} or more.`;
  if (finding.kind === 'ambiguous')
    return `The customer is asked which one: ${finding.products.join(', ')}. Try --product.`;
  return finding.answers.map(({ text, source }) => `Answer: ${text}\nSource: ${source}`).join('\n');
}

function describe({ best, evidence }: Exhibit, place: number): string {
  const { score } = evidence;
  const { cosine, alignment, lexical, logit, passage } = best;
  const scores = Object.entries({ score, meaning: cosine, tokens: alignment, words: lexical, reranker: logit });
  return [
    `${place + 1}. ${[evidence.document, passage.heading].filter(Boolean).join(' > ')}`,
    scores.map(([name, value]) => `${name} ${value.toFixed(2)}`).join('  '),
    evidence.text,
  ].join('\n   ');
}

async function ask(words: string[], { after, product, ...given }: Options): Promise<void> {
  const text = words.join(' ').trim();
  if (!text) throw new InputError('Give a question, as in: sportello ask "is my dog covered abroad?"');
  const { withInference } = await import('../../inference/pool.js');
  const { openKnowledge } = await import('../../knowledge/open-knowledge.js');
  const { models, documents, data } = resolveLocations(given);
  await withInference(async (inference) => {
    const log = { info: console.error, warn: console.error };
    const knowledge = await openKnowledge({ inference, models, documents, cacheFolder: join(data, 'cache'), log });
    const history = after ? [{ role: 'user' as const, text: after }] : [];
    const { finding, investigations } = await knowledge
      .explain({ text, questions: [], history, exclude: [], product, offTopic: false })
      .finally(knowledge.close);
    console.log([verdictOf(finding), ...investigations.flatMap(({ exhibits }) => exhibits.map(describe))].join('\n\n'));
  });
}

export function register(program: Command): void {
  withLocationOptions(program.command('ask'))
    .description('show what the documents say to a question, with the evidence and its scores')
    .argument('<question...>')
    .option('--after <question>', 'the question that this one follows up')
    .option('--product <name>', 'the product meant, where the answer differs by product')
    .action(ask);
}
