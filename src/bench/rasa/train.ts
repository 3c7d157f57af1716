import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import type { WordedTask } from '../../response/composer/wording.js';
import { type Environment, runProgram, setUpFile } from './environment.js';
import { domainOf, rulesOf } from './forms.js';
import { entityOfTag, nluOf } from './nlu.js';
import type { WrittenTurn } from './written-turns.js';

/** What is left out stays as Rasa has it. */
export interface Training {
  epochs?: number;
  batchSize?: number;
  learningRate?: number;
}

function configOf(diet: object): object {
  const config = parse(readFileSync(setUpFile('config.yml'), 'utf8')) as { pipeline: { name: string }[] };
  const pipeline = config.pipeline.map((step) => (step.name === 'DIETClassifier' ? { ...step, ...diet } : step));
  return { ...config, pipeline };
}

/** Converts our tasks and turns into a Rasa project and trains it, unless that is done. Returns the model's file. */
export async function trainRasa(
  { rasa, env }: Environment,
  folder: string,
  { tasks, turns }: { tasks: WordedTask[]; turns: WrittenTurn[] },
  { epochs, batchSize, learningRate }: Training,
): Promise<string> {
  const changes = Object.entries({ epochs, batch_size: batchSize, learning_rate: learningRate }).filter(
    ([, value]) => value !== undefined,
  );
  const project = join(folder, ['project', ...changes.flat()].join('-'));
  const model = join(project, 'models', 'peer.tar.gz');
  if (existsSync(model)) return model;

  const nlu = nluOf(turns, tasks);
  const intents = nlu.map(({ intent }) => intent);
  const entities = new Set(turns.flatMap(({ pieces }) => pieces.flatMap(({ tag }) => (tag ? entityOfTag(tag) : []))));
  const files = {
    'config.yml': configOf(Object.fromEntries(changes)),
    'domain.yml': { version: '3.1', ...domainOf(tasks, intents, [...entities]) },
    'data/nlu.yml': { version: '3.1', nlu },
    'data/rules.yml': { version: '3.1', rules: rulesOf(tasks) },
  };
  mkdirSync(join(project, 'data'), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(project, name), stringify(content, { lineWidth: 0, aliasDuplicateObjects: false }));
  }
  // Validation reads all the data once more, only to warn of texts that have two labels.
  await runProgram(rasa, ['train', '--skip-validation', '--fixed-model-name', 'peer'], { cwd: project, env });
  return model;
}
