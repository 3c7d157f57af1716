// Precision against coverage on the sample documents, and the weights of the score that fit these questions best.
// Usage: node dist/bench/answers.js
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveLocations } from '../config/locations.js';
import { packagePath } from '../config/paths.js';
import { startInference } from '../inference/pool.js';
import { sigmoid } from '../inference/vectors.js';
import { closeness } from '../knowledge/answering/rank.js';
import { openKnowledge } from '../knowledge/open-knowledge.js';

interface Outcome {
  score: number;
  features: number[];
  right: boolean;
}

/** Each feature with its usual spread, by which it is scaled so that one penalty suits them all. */
const SPREADS = { bias: 1, closeness: 0.15, prominence: 0.06, logit: 4 };

function fitWeights(outcomes: Outcome[]): Record<string, string> {
  const spreads = Object.values(SPREADS);
  let weights = spreads.map(() => 0);
  for (let step = 0; step < 20_000; step++) {
    const gradient = weights.map((weight, at) => (at === 0 ? 0 : weight * (spreads[at] as number) ** 2));
    for (const { features, right } of outcomes) {
      const error =
        sigmoid(features.reduce((sum, value, at) => sum + value * (weights[at] as number), 0)) - Number(right);
      for (const [at, value] of features.entries()) gradient[at] = (gradient[at] as number) + error * value;
    }
    weights = weights.map((weight, at) => weight - (0.002 * (gradient[at] as number)) / (spreads[at] as number) ** 2);
  }
  return Object.fromEntries(Object.keys(SPREADS).map((name, at) => [name, (weights[at] as number).toFixed(2)]));
}

const lines = (await readFile(packagePath('training/data/sample-questions.txt'), 'utf8')).split('\n');
const questions = lines.filter((line) => line && !line.startsWith('#')).map((line) => line.split(' | '));
const inference = startInference();
const cacheFolder = join(tmpdir(), 'sportello-answers');
const knowledge = await openKnowledge({ ...resolveLocations(), inference, cacheFolder, log: console });

const outcomes: Outcome[] = [];
for (const [text = '', answer] of questions) {
  const { investigations } = await knowledge.explain({
    text,
    questions: [],
    history: [],
    exclude: [],
    offTopic: false,
  });
  const exhibit = investigations[0]?.exhibits[0];
  if (!exhibit) continue;
  const { best, evidence } = exhibit;
  const right = answer !== undefined && evidence.text.includes(answer);
  outcomes.push({ score: evidence.score, features: [1, closeness(best), best.prominence, best.logit], right });
}
await knowledge.close();
await inference.close();

const answerable = questions.filter(([, answer]) => answer).length;
for (const threshold of [0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]) {
  const given = outcomes.filter(({ score }) => score >= threshold);
  const right = given.filter((outcome) => outcome.right).length;
  console.log(
    `score ${threshold}: top1 ${(right / answerable).toFixed(2)}, precision ${(right / given.length).toFixed(2)}`,
  );
}
console.log('Best weights:', fitWeights(outcomes));
