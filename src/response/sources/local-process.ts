import type { LocalSettings } from '../settings.js';
import type { Generated, Generation } from './local-messages.js';
import { loadWriter } from './transformers.js';

const send = (message: Generated, then: () => void = () => {}): unknown => process.send?.(message, then);

process.on('disconnect', () => process.exit());
try {
  const write = await loadWriter(JSON.parse(process.argv[2] as string) as LocalSettings);
  process.on('message', async (generation: Generation) => {
    try {
      send({ text: await write(generation) });
    } catch (error) {
      // The message may quote the prompt.
      send({ error: `generation failed with ${(error as Error).name}` });
    }
  });
  send({ text: '' });
} catch (error) {
  send({ error: (error as Error).message }, () => process.exit(1));
}
