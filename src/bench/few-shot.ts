// The mechanism behind operators' own tasks, on CLINC150 with ten examples an intent.
// Usage: node dist/bench/few-shot.js PATH/clinc150/data_full.json
import { readFileSync } from 'node:fs';
import { packagePath } from '../config/paths.js';
import { createEmbedder } from '../inference/embedder.js';
import { startInference } from '../inference/pool.js';
import { fitFewShot } from '../understanding/few-shot.js';
import { embedExamples } from '../understanding/own-tasks.js';

const EXAMPLES = 10;

type Row = [text: string, intent: string];
const { train, test }: Record<'train' | 'test', Row[]> = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const inference = startInference();
const embed = createEmbedder(inference, packagePath('models'));

const tasks = [...new Set(train.map(([, intent]) => intent))].map((name) => {
  const texts = train.filter(([, intent]) => intent === name).map(([text]) => text);
  // Neighbouring rows are paraphrases of one seed, so the ten are taken at even steps.
  return { name, slots: [], examples: texts.filter((_, index) => index % (texts.length / EXAMPLES) === 0) };
});
const classify = fitFewShot(await embedExamples(embed, tasks));
const right = await Promise.all(
  test.map(async ([text, intent]) => classify(await embed(text, 'indexing'))[0]?.label === intent),
);
console.log(`${tasks.length} intents, ${test.length} requests, accuracy ${right.filter(Boolean).length / test.length}`);
await inference.close();
