// The time that composing, guarding and ranking add to a task turn.
// Usage: node dist/bench/replies.js [ROUNDS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveLocations } from '../config/locations.js';
import { createAssistant } from '../engine/assistant/create-assistant.js';
import type { Assistant } from '../engine/assistant.js';
import { sum } from '../inference/vectors.js';
import { figuresOf, HEADING, rowOf } from './measure/figures.js';

const ROUNDS = Number(process.argv[2] ?? 100);
const CONVERSATIONS = [
  ['I want to send a parcel', 'To Lyon', 'It weighs 3 kg', 'Express', 'No, I said standard', 'I need a box'],
  ['Top up my phone', '347 123 4567', 'Vodafone', '20 euro'],
];

async function timeReplies(assistant: Assistant, texts: string[]): Promise<number[]> {
  const times: number[] = [];
  let { memory } = assistant.greet({});
  for (const text of texts) {
    const result = await (await assistant.consider(memory, text)).conclude([]);
    const { compose = Number.NaN, rank = Number.NaN } = result.turn.timings;
    times.push(compose + rank);
    memory = result.memory;
  }
  return times;
}

const data = mkdtempSync(join(tmpdir(), 'sportello-bench-'));
const assistant = await createAssistant({ locations: resolveLocations({ data }) });
try {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const texts of CONVERSATIONS) times.push(...(await timeReplies(assistant, texts)));
  }
  console.log(`${HEADING}\n${rowOf(figuresOf('compose, guard and rank', { times, totalMs: sum(times) }))}`);
} finally {
  await assistant.close();
  rmSync(data, { recursive: true });
}
