import { stat } from 'node:fs/promises';
import { InputError } from '../config/input-error.js';
import type { Log } from '../config/log.js';
import type { Enquiry, Finding } from '../dialogue/finding.js';
import { embedderFile } from '../inference/embedder.js';
import type { Inference } from '../inference/pool.js';
import { conclude } from './answering/conclude.js';
import { type Investigation, investigate, type Models } from './answering/investigate.js';
import { type IndexedPassage, indexDocument } from './indexing/index-document.js';
import { PassageCache } from './indexing/passage-cache.js';
import { Shelf } from './indexing/shelf.js';
import { watchFolder } from './indexing/watch-folder.js';
import type { Knowledge } from './knowledge.js';
import { outlineOfExtractedText } from './reading/formats.js';
import { createReranker } from './reranker.js';
import { createEncoder } from './search/encoder.js';
import { SearchIndex } from './search/search-index.js';

export interface ModelOptions {
  inference: Inference;
  models: string;
}

export interface KnowledgeOptions extends ModelOptions {
  documents: string;
  cacheFolder: string;
  log: Log;
}

export interface ExplainedKnowledge extends Knowledge {
  /** The finding together with what search turned up, enough or not, for an operator to check. */
  explain(enquiry: Enquiry): Promise<{ finding: Finding; investigations: Investigation[] }>;
}

const loadModels = ({ inference, models }: ModelOptions): Models => ({
  encoder: createEncoder(inference, models),
  rerank: createReranker(inference, models),
});

function knowledgeOver(
  currentIndex: () => SearchIndex,
  models: Models,
  close: () => Promise<void>,
): ExplainedKnowledge {
  const explain: ExplainedKnowledge['explain'] = async (enquiry) => {
    const index = currentIndex();
    const investigations = await investigate(index, models, enquiry);
    return { finding: await conclude(index, models.encoder, enquiry, investigations), investigations };
  };
  return { explain, consult: async (enquiry) => (await explain(enquiry)).finding, close };
}

/** Indexes a folder of documents and keeps up with changes to it. */
export async function openKnowledge(options: KnowledgeOptions): Promise<ExplainedKnowledge> {
  const { documents: folder, cacheFolder, log } = options;
  if (!(await stat(folder).catch(() => undefined))?.isDirectory()) {
    throw new InputError(
      `There is no documents folder at ${folder}. Name one with --documents or SPORTELLO_DOCUMENTS.`,
    );
  }
  const models = loadModels(options);
  const cache = await PassageCache.open(cacheFolder, folder, embedderFile(options.models));
  const closing = new AbortController();
  const shelf = new Shelf({ folder, encoder: models.encoder, cache, log, signal: closing.signal });

  let served: IndexedPassage[][] | undefined;
  let index: SearchIndex;
  async function refresh(): Promise<void> {
    const documents = await shelf.refresh();
    if (served?.length === documents.length && served.every((passages, at) => passages === documents[at])) return;
    index = await SearchIndex.of(documents.flat());
    served = documents;
    if (documents.length === 0) log.warn(`${folder} holds no readable document, so every question is declined`);
    else log.info(`Documents indexed: ${documents.length} (${index.passages.length} passages)`);
  }

  await refresh();
  const stopWatching = watchFolder(folder, refresh, (error) => {
    if (!closing.signal.aborted) log.warn(`Changes to the documents are not picked up: ${error.message}`);
  });
  return knowledgeOver(
    () => index,
    models,
    () => {
      closing.abort();
      return stopWatching();
    },
  );
}

/** Knowledge of plain texts held in memory, such as the documents that come with a FEDI dialogue. */
export async function knowledgeFromTexts(options: ModelOptions, texts: readonly string[]): Promise<ExplainedKnowledge> {
  const models = loadModels(options);
  const documents = await Promise.all(
    texts.map(async (text, at) =>
      indexDocument(models.encoder, `document ${at + 1}`, await outlineOfExtractedText(text)),
    ),
  );
  const index = await SearchIndex.of(documents.flat());
  return knowledgeOver(
    () => index,
    models,
    async () => {},
  );
}
