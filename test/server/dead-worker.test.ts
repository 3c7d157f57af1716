import type { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished } from 'vitest';
import { connect } from '../../src/client/index.js';
import { resolveLocations } from '../../src/config/locations.js';
import { createEmbedder } from '../../src/inference/embedder.js';
import { startInference } from '../../src/inference/pool.js';
import { nameWorkerDeath } from '../../src/server/worker-death.js';
import { startTestServer } from '../support/server.js';
import { standInAssistant } from '../support/stand-in-assistant.js';

it('replaces a worker that has died, and has the client send its turn again', async () => {
  const workers: Worker[] = [];
  process.on('worker', (worker) => workers.push(worker));
  const inference = startInference({ workers: 1 });
  onTestFinished(() => inference.close());
  const embed = createEmbedder(inference, resolveLocations().models);
  await embed('a parcel', 'turn');

  const assistant = standInAssistant(async (text) => {
    // Not awaited, so that the run goes to the dying worker.
    void workers[0]?.terminate();
    await embed(text, 'turn').catch(nameWorkerDeath);
    return undefined;
  });
  const server = await startTestServer({ assistant });
  onTestFinished(server.close);
  const client = connect({ url: server.url });
  onTestFinished(() => client.disconnect());
  const { conversation } = await client.open();

  expect((await conversation.say('a letter')).index).toBe(0);
  expect(server.logLines.filter((line) => line.includes('"status":503'))).toHaveLength(1);
  expect(workers).toHaveLength(2);
});
