import type { Command } from 'commander';
import { type Locations, resolveLocations } from '../../config/locations.js';
import { withLocationOptions } from '../location-options.js';

async function rankFile(file: string, options: Partial<Locations>): Promise<void> {
  const { readText } = await import('../../config/read-text.js');
  const { withInference } = await import('../../inference/pool.js');
  const { parseBatch, rankLine } = await import('../../response/rankers/batch-format.js');
  const { createRanker } = await import('../../response/rankers/create-ranker.js');
  const { loadReplySettings } = await import('../../response/settings.js');

  const lines = parseBatch(readText(file), file);
  const locations = resolveLocations(options);
  const settings = loadReplySettings(locations.config);
  // A reader such as `head` closes the pipe once it has seen enough.
  let isRead = true;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    isRead = false;
  });
  await withInference(async (inference) => {
    const rank = createRanker(inference, locations, settings.ranker);
    for (const line of lines) if (isRead) console.log(JSON.stringify(await rankLine(line, rank)));
  });
}

export function register(program: Command): void {
  withLocationOptions(program.command('rank'))
    .description("rank replies in DialogRPT's batch format, and print JSON lines with the best first")
    .argument('<file>', 'lines of context TAB reply TAB reply …')
    .action(rankFile);
}
