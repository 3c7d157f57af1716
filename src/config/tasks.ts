import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { GREETING, OUT_OF_SCOPE, QUESTION } from '../dialogue/labels.js';
import { checkOut, order, recordedRequest, ticket, visit } from '../dialogue/outcomes/errands.js';
import { parcelAdvice } from '../dialogue/outcomes/parcel-advice.js';
import { BILL_TYPE } from '../dialogue/policy/questions.js';
import type { TaskShape } from '../dialogue/slot.js';
import type { Task } from '../dialogue/task.js';
import type { WordedTask } from '../response/composer/wording.js';
import { InputError } from './input-error.js';
import { readYaml } from './read-yaml.js';
import { loadRules, type Rules } from './rules.js';
import { NAME_PATTERN, type Outcomes, taskSchema } from './task-schema.js';

const RESERVED_NAMES = [QUESTION, GREETING, OUT_OF_SCOPE, 'constructor'];

function clashOf(task: Task, earlier: Task[], all: Task[]): string | undefined {
  if (!NAME_PATTERN.test(task.name)) return 'name the file with small letters, digits and underscores';
  if (RESERVED_NAMES.includes(task.name)) return `the name ${task.name} is reserved; rename the file`;
  if (earlier.some(({ name }) => name === task.name)) return 'another file has the same name; remove one';
  const namesake = earlier.find(({ title }) => title.toLowerCase() === task.title.toLowerCase());
  if (namesake) return `title: the task ${namesake.name} has the same title; change one`;
  if (!all.some(({ name }) => name === task.intent)) return `partOf: there is no task named ${task.intent}`;
  return undefined;
}

/** Reads the task files of a config folder. A task is named after its file. */
export function loadTasks(configFolder: string, rules: Rules = loadRules(configFolder)): WordedTask[] {
  const folder = join(configFolder, 'tasks');
  if (!existsSync(folder)) throw new InputError(`${folder} is missing: it holds one YAML file for each task`);
  const outcomes: Outcomes = {
    request: recordedRequest,
    parcelAdvice: parcelAdvice(rules.parcel),
    ticket,
    order,
    visit,
    checkOut,
  };
  const files = readdirSync(folder)
    .filter((file) => /^[^.].*\.ya?ml$/i.test(file))
    .sort();
  const tasks = files.map((file) => readYaml(join(folder, file), taskSchema(parse(file).name, outcomes)));
  for (const [index, task] of tasks.entries()) {
    const clash = clashOf(task, tasks.slice(0, index), tasks);
    if (clash) throw new InputError(`${join(folder, files[index] ?? '')}: ${clash}`);
  }
  return tasks.sort((a, b) => a.position - b.position);
}

/** What understanding has to tell apart: the tasks that are intents, and questions with their payment slips. */
export function taskShapes(tasks: Task[], { billTypes }: Rules): TaskShape[] {
  const questions: TaskShape = {
    name: QUESTION,
    examples: [],
    slots: [{ name: BILL_TYPE, type: 'choice', options: billTypes }],
  };
  return [...tasks.filter((task) => task.name === task.intent), questions];
}
