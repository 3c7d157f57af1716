// The time that composing, guarding and ranking add to a task turn. Run `npm run build` first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveLocations } from '../dist/config/locations.js';
import { createAssistant } from '../dist/engine/assistant/create-assistant.js';

const ROUNDS = Number(process.argv[2] ?? 100);
const CONVERSATIONS = [
  ['I want to send a parcel', 'To Lyon', 'It weighs 3 kg', 'Express', 'No, I said standard', 'I need a box'],
  ['Top up my phone', '347 123 4567', 'Vodafone', '20 euro'],
];

const data = mkdtempSync(join(tmpdir(), 'sportello-bench-'));
const assistant = await createAssistant({ locations: resolveLocations({ data }) });
const times = [];
for (let round = 0; round < ROUNDS; round++) {
  for (const texts of CONVERSATIONS) {
    let { memory } = assistant.greet({});
    for (const text of texts) {
      const result = await (await assistant.consider(memory, text)).conclude([]);
      memory = result.memory;
      times.push(result.turn.timings.compose + result.turn.timings.rank);
    }
  }
}
await assistant.close();
rmSync(data, { recursive: true });

times.sort((one, other) => one - other);
const at = (share) => times[Math.floor(times.length * share)].toFixed(2);
console.log(`compose, guard and rank over ${times.length} turns: median ${at(0.5)} ms, p95 ${at(0.95)} ms`);
