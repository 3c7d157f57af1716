import { type Command, InvalidArgumentError } from 'commander';
import { type Locations, resolveLocations } from '../../config/locations.js';
import type { SynthesisOptions } from '../../corpus/synthesis/synthesize.js';
import { writing } from '../file-faults.js';
import { withLocationOptions } from '../location-options.js';
import { wholeNumber } from '../setting-options.js';

interface Options
  extends Partial<Locations>,
    Pick<SynthesisOptions, 'count' | 'tasks' | 'errors' | 'retries' | 'seed'> {
  url: string;
  model: string;
}

function apiRoot(text: string): string {
  if (URL.canParse(text) && /^https?:/.test(text)) return text;
  throw new InvalidArgumentError('Expected an address such as http://127.0.0.1:8080/v1.');
}

async function run(folder: string, options: Options): Promise<void> {
  const { synthesize } = await import('../../corpus/synthesis/synthesize.js');
  const endpoint = { url: options.url, model: options.model, apiKey: process.env.LLM_API_KEY };
  const { written, kept, failed } = await writing(folder, () =>
    synthesize(folder, { ...options, endpoint, locations: resolveLocations(options), tell: console.error }),
  );
  console.log(`Dialogues written: ${written}. Already there: ${kept}. Failed: ${failed}.`);
  if (failed > 0) process.exitCode = 1;
}

export function register(program: Command): void {
  const command = program
    .command('synthesize')
    .description('have a language model write and label FEDI dialogues; an API key is read from LLM_API_KEY')
    .argument('<folder>', 'gets one file a dialogue; files that are there already are kept')
    .requiredOption('--url <url>', 'the root of an OpenAI-compatible API', apiRoot)
    .requiredOption('--model <name>', "the model's name at that API")
    .option('--count <number>', 'dialogues that the folder should hold', wholeNumber(1, 99_999), 10)
    .option('--tasks <names>', 'separated by commas (default: all, and question_answering)', (list) =>
      list.split(/ *, */),
    )
    .option('--errors <number>', 'error scenarios in each dialogue, up to 3', wholeNumber(0, 3), 0)
    .option('--retries <number>', 'further tries after an answer that is not valid', wholeNumber(0, 10), 3)
    .option('--seed <number>', 'another seed draws other personas, documents and errors', wholeNumber(0, 1e9), 1);
  withLocationOptions(command).action(run);
}
