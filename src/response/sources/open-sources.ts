import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ReplySettings } from '../settings.js';
import { endpointSource } from './endpoint.js';
import { localSource } from './local.js';
import { type CandidateSource, composerSource } from './source.js';

export async function closeSources(sources: readonly CandidateSource[]): Promise<void> {
  await Promise.all(sources.map((source) => source.close()));
}

/** The composer, then the configured generators. */
export async function openSources(settings: ReplySettings, configFolder: string): Promise<CandidateSource[]> {
  const sources = [composerSource];
  try {
    for (const generator of settings.generators) {
      if (generator.type === 'endpoint') {
        sources.push(endpointSource(generator, settings.inputs));
      } else {
        const folder = resolve(configFolder, generator.model);
        sources.push(await localSource(existsSync(folder) ? { ...generator, model: folder } : generator, settings));
      }
    }
    return sources;
  } catch (error) {
    await closeSources(sources);
    throw error;
  }
}
