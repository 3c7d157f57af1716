import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { OUT_OF_SCOPE } from '../dialogue/labels.js';
import type { Guess } from '../dialogue/utterance.js';
import type { Feeds, Outputs, Tensor } from '../inference/job.js';
import type { Inference } from '../inference/pool.js';
import { loadTokenizer } from '../inference/tokenizer.js';
import { sigmoid, softmax } from '../inference/vectors.js';
import { featuresOf, type Word } from './features.js';
import { questionSpans } from './tagging/questions.js';
import type { Span } from './tagging/spans.js';
import { forgivingTokenizer } from './typos.js';
import type { UnderstandingContext } from './understander.js';

const HEADS = [
  'intent',
  'also',
  'act',
  'change',
  'emotion',
  'reaction',
  'error',
  'level',
  'rating',
  'overall',
] as const;
type Head = (typeof HEADS)[number];

const Names = z.array(z.string());
const Labels = z.object({
  heads: z.record(z.enum([...HEADS, 'asked']), Names),
  tags: Names,
  topics: Names,
  moodSize: z.number(),
});
export type Labels = z.infer<typeof Labels>;

const REMEMBERED_PASSES = 2000;

/** Every label of a head, likeliest first. */
export type Ranking = [Guess, Guess, ...Guess[]];

/** All that the model makes of one turn, before any value is read. */
export interface Perception extends Record<Head, Ranking> {
  asked: string[];
  words: Word[];
  /** Each word's logits for `Labels.tags`. */
  tags: Float32Array[];
  questions: Span[];
  mood: number[];
}

export interface Encoder {
  labels: Labels;
  perceive(text: string, context: UnderstandingContext): Promise<Perception>;
}

export const understandingFile = (models: string): string => join(models, 'understanding', 'model.onnx');

export function createEncoder(inference: Inference, models: string): Encoder {
  const labels = Labels.parse(JSON.parse(readFileSync(join(models, 'understanding', 'labels.json'), 'utf8')));
  const commonWords = readFileSync(join(models, 'understanding', 'words.txt'), 'utf8')
    .trim()
    .split(/\s+/);
  const tokenize = forgivingTokenizer(loadTokenizer(models), commonWords);
  const file = understandingFile(models);
  const passes = new LRUCache<string, Promise<Outputs>>({ max: REMEMBERED_PASSES });
  const run = (feeds: Feeds): Promise<Outputs> => inference.run(file, feeds, 'turn');

  /** A prediction repeats its whole history, which the prediction before it has mostly been through. */
  function runOnce(feeds: Feeds): Promise<Outputs> {
    const key = Object.values(feeds)
      .reduce((hash, { data }) => hash.update(data).update(';'), createHash('sha256'))
      .digest('base64');
    const pass = passes.get(key) ?? run(feeds);
    passes.set(key, pass);
    pass.catch(() => passes.delete(key));
    return pass;
  }

  async function perceive(text: string, context: UnderstandingContext): Promise<Perception> {
    const { system, recollection, topic } = context;
    const knownTopic = labels.topics.includes(topic ?? 'none') ? (topic ?? 'none') : OUT_OF_SCOPE;
    const { words, ...tokens } = featuresOf(
      { text, system, previous: recollection?.previous ?? '', topicIndex: labels.topics.indexOf(knownTopic) },
      tokenize,
    );
    // A conversation that began under another model starts its mood afresh.
    const mood = new Float32Array(labels.moodSize);
    if (recollection?.mood.length === mood.length) mood.set(recollection.mood);
    const feeds = { ...tokens, mood: { data: mood, dims: [1, mood.length] } };
    const outputs = (await (context.asked ? run(feeds) : runOnce(feeds))) as Record<
      'signals' | 'tags' | 'questions' | 'next_mood',
      Tensor<Float32Array>
    >;

    let offset = 0;
    const logitsOf = (head: Head | 'asked'): Float32Array => {
      offset += labels.heads[head].length;
      return outputs.signals.data.subarray(offset - labels.heads[head].length, offset);
    };
    const rankings = HEADS.map((head) => {
      const guesses = softmax(logitsOf(head)).map((confidence, at) => ({ label: labels.heads[head][at], confidence }));
      return [head, guesses.sort((a, b) => b.confidence - a.confidence)];
    });
    const askedLogits = logitsOf('asked');
    const rowsOf = ({ data, dims: [, , width = 0] }: Tensor<Float32Array>): Float32Array[] =>
      words.map(({ row }) => data.subarray(row * width, (row + 1) * width));
    return {
      ...(Object.fromEntries(rankings) as Record<Head, Ranking>),
      asked: system ? labels.heads.asked.filter((_, at) => sigmoid(askedLogits[at] ?? 0) > 0.5) : [],
      words,
      tags: rowsOf(outputs.tags),
      questions: questionSpans(text, words, rowsOf(outputs.questions)),
      mood: Array.from(outputs.next_mood.data, (value) => Math.round(value * 1000) / 1000),
    };
  }

  return { labels, perceive };
}
