import type { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished } from 'vitest';
import { resolveLocations } from '../../src/config/locations.js';
import { createEmbedder } from '../../src/inference/embedder.js';
import { startInference } from '../../src/inference/pool.js';

it('replaces a worker that has died', async () => {
  const workers: Worker[] = [];
  process.on('worker', (worker) => workers.push(worker));
  const inference = startInference({ workers: 1 });
  onTestFinished(() => inference.close());
  const embed = createEmbedder(inference, resolveLocations().models);
  const before = await embed('a parcel', 'turn');
  await workers[0]?.terminate();
  expect(await embed('a parcel', 'turn')).toEqual(before);
  expect(workers).toHaveLength(2);
});
