// Time and memory of indexing and of a question, as a folder grows.
// Usage: node --expose-gc dist/bench/documents.js [count...]
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveLocations } from '../config/locations.js';
import { startInference } from '../inference/pool.js';
import { openKnowledge } from '../knowledge/open-knowledge.js';

const QUESTIONS = [
  'my dog bit the postman, who pays?',
  'How do I pay a MAV?',
  'a pipe burst under the sink and the kitchen floor is ruined, can I claim?',
  'is physiotherapy covered after an operation',
  'what do I need to open an account?',
  'We were away for the weekend and came back to find the door forced. My wife is very upset. Is her jewellery covered?',
  'can I cancel my policy?',
  'how long will my parcel wait if I am not at home',
  'I lost my card',
  'do you insure motorbikes?',
];
const ROUNDS = 5;

const { models, documents: shipped } = resolveLocations();
const names = (await readdir(shipped, { recursive: true })).filter((name) => name.endsWith('.md')).sort();
const samples = await Promise.all(names.map((name) => readFile(join(shipped, name), 'utf8')));

/** Copies of the samples, each with a title and figures of its own. */
async function fill(folder: string, count: number): Promise<void> {
  for (let at = 0; at < count; at++) {
    const copy = Math.floor(at / samples.length);
    const text = (samples[at % samples.length] as string)
      .replace(/^# .*/m, (title) => `${title} (plan ${copy})`)
      .replace(/\d+(?= (euro|days))/g, (figure) => String(Number(figure) + copy));
    await mkdir(join(folder, `plan-${copy}`), { recursive: true });
    await writeFile(join(folder, `plan-${copy}`, `${at}.md`), text);
  }
}

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  return [await work(), Math.round(performance.now() - start)];
}

const inference = startInference();
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [70, 700, 7000];
for (const count of counts) {
  const cacheFolder = await mkdtemp(join(tmpdir(), 'sportello-documents-'));
  const documents = join(cacheFolder, 'documents');
  await fill(documents, count);
  const options = { inference, models, documents, cacheFolder, log: { info: console.error, warn: console.error } };
  const [cold, indexMs] = await timed(() => openKnowledge(options));
  await cold.close();
  const [knowledge, restartMs] = await timed(() => openKnowledge(options));

  const times: number[] = [];
  for (const text of Array.from({ length: ROUNDS + 1 }, () => QUESTIONS).flat()) {
    const [, ms] = await timed(() =>
      knowledge.consult({ text, questions: [], history: [], exclude: [], offTopic: false }),
    );
    times.push(ms);
  }
  // The first round only warms up.
  const sorted = times.slice(QUESTIONS.length).sort((a, b) => a - b);
  const [p50Ms, p95Ms] = [0.5, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]);
  globalThis.gc?.();
  const residentMb = Math.round(process.memoryUsage.rss() / 2 ** 20);
  console.log(JSON.stringify({ documents: count, indexMs, restartMs, p50Ms, p95Ms, residentMb }));
  await knowledge.close();
  await rm(cacheFolder, { recursive: true });
}
await inference.close();
