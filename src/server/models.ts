import { existsSync } from 'node:fs';
import { InputError } from '../config/input-error.js';
import type { Locations } from '../config/locations.js';
import { embedderFile } from '../inference/embedder.js';
import { type Inference, startInference } from '../inference/pool.js';
import { rerankerFile } from '../knowledge/reranker.js';
import { understandingFile } from '../understanding/encoder.js';

/** Starts the workers, each with every model that a turn may need already loaded. */
export function startModels({ models }: Locations): Inference {
  const preload = [understandingFile(models), embedderFile(models), rerankerFile(models)];
  const missing = preload.find((file) => !existsSync(file));
  if (missing)
    throw new InputError(`The model ${missing} is missing. --models must name a folder like the shipped one.`);
  return startInference({ preload });
}
