import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../config/input-error.js';
import type { Locations } from '../../config/locations.js';
import { loadRules, type Rules } from '../../config/rules.js';
import { loadTasks } from '../../config/tasks.js';
import { QUESTION, QUESTION_SLOT } from '../../dialogue/labels.js';
import { BILL_TYPE } from '../../dialogue/policy/questions.js';
import { choicesOf, type Slot, type Task } from '../../dialogue/task.js';
import { listFiles } from '../../knowledge/indexing/list-files.js';
import { readerFor } from '../../knowledge/reading/formats.js';
import type { Outline } from '../../knowledge/reading/outline.js';

const EXCERPT_CHARACTERS = 1500;

/** Something that a dialogue can be about. */
export interface Subject {
  intent: string;
  description: string;
  /** What each slot holds, by name: those that the user gives, and those that the system provides. */
  slots: Record<string, string>;
  /** Parts of the documents, for questions. */
  excerpts: string[];
}

function describeSlot(slot: Slot): string {
  const choices = choicesOf(slot).map(({ display }) => display);
  const kind = choices.length > 0 ? `one of ${choices.join(', ')}` : slot.type;
  return `${slot.label} (${kind}${slot.required ? '' : '; optional'})`;
}

function taskSubject({ name, title, examples, slots, outcome, readBack }: Task, rules: Rules): Subject {
  const provided = outcome.provides ?? [];
  const description = [
    `The task is "${title}". Customers ask for it in words like these: ${examples.slice(0, 3).join(' / ')}`,
    `The assistant needs from the customer: ${slots.map(describeSlot).join('; ')}.`,
    readBack ? 'It reads the values back, and acts only once the customer has confirmed them.' : '',
    provided.length > 0 ? `It advises by these rules: ${JSON.stringify(rules.parcel)}` : '',
  ];
  return {
    intent: name,
    description: description.filter(Boolean).join('\n'),
    slots: Object.fromEntries([
      ...slots.map((slot) => [slot.name, describeSlot(slot)]),
      ...provided.map((slot) => [slot, 'said by the assistant']),
    ]),
    excerpts: [],
  };
}

function excerptsOf({ title, blocks }: Outline): string[] {
  const excerpts: string[] = [];
  for (const { headings, text } of blocks) {
    const open = (excerpts.at(-1)?.length ?? Infinity) < EXCERPT_CHARACTERS;
    excerpts.push(`${open ? excerpts.pop() : [title, ...headings].filter(Boolean).join(': ')}\n${text}`.trim());
  }
  return excerpts;
}

async function questionSubject(folder: string, warn: (message: string) => void): Promise<Subject> {
  const leaveOut = (name: string, error: Error): void => warn(`${name} is left out because ${error.message}`);
  const excerpts: string[] = [];
  for (const { name } of await listFiles(folder, leaveOut).catch(() => [])) {
    try {
      excerpts.push(...excerptsOf(await readerFor(name)(await readFile(join(folder, name)))));
    } catch (error) {
      leaveOut(name, error as Error);
    }
  }
  if (excerpts.length === 0)
    throw new InputError(`${folder} holds no document to ask about. Use --documents or --tasks.`);
  return {
    intent: QUESTION,
    description: 'The customer asks questions, which the assistant answers from the document alone.',
    slots: {
      [QUESTION_SLOT]: "the customer's question, without the story around it",
      [BILL_TYPE]: 'a kind of payment slip',
      evidence: "the words of the assistant's answer that come from the document",
    },
    excerpts,
  };
}

/** The configured tasks and question answering, or those of them that are `wanted`. */
export async function loadSubjects(
  { config, documents }: Locations,
  wanted: string[] | undefined,
  warn: (message: string) => void,
): Promise<Subject[]> {
  const rules = loadRules(config);
  const tasks = loadTasks(config, rules).filter(({ name, intent }) => name === intent);
  const known = [...tasks.map(({ name }) => name), QUESTION];
  const subjects = (wanted ?? known).map(async (name) => {
    if (name === QUESTION) return questionSubject(documents, warn);
    const task = tasks.find((each) => each.name === name);
    if (!task) throw new InputError(`There is no task named ${name}; use ${known.join(', ')}`);
    return taskSubject(task, rules);
  });
  return Promise.all(subjects);
}
