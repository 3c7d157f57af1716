import { join } from 'node:path';
import { packagePath } from './paths.js';

/** Where an installation keeps its files. */
export interface Locations {
  data: string;
  config: string;
  documents: string;
  directory: string;
  models: string;
}

export function resolveLocations(given: Partial<Locations> = {}): Locations {
  const config = given.config ?? packagePath('config');
  return {
    data: given.data ?? 'data',
    config,
    documents: given.documents ?? packagePath('documents'),
    directory: given.directory ?? join(config, 'directory.csv'),
    models: given.models ?? packagePath('models'),
  };
}
