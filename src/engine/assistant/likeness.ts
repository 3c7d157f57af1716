import type { Embed } from '../../inference/embedder.js';
import { dot } from '../../inference/vectors.js';
import type { Likeness } from './stages.js';

/** Compares by embeddings. The config's sentences are embedded on first use, and the latest text is kept. */
export function createLikeness(embed: Embed): Likeness {
  const known = new Map<string, Float32Array>();
  let latest: { text: string; vector: Float32Array } | undefined;

  async function vectorOf(sentence: string): Promise<Float32Array> {
    const vector = known.get(sentence) ?? (await embed(sentence, 'turn'));
    known.set(sentence, vector);
    return vector;
  }

  return async (text, sentences) => {
    const vector = latest?.text === text ? latest.vector : await embed(text, 'turn');
    latest = { text, vector };
    const vectors = await Promise.all(sentences.map(vectorOf));
    return Math.max(0, ...vectors.map((other) => dot(vector, other)));
  };
}
