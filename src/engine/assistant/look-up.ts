import { QUESTION } from '../../dialogue/labels.js';
import type { Lookup } from '../../dialogue/policy/policy.js';
import { asksForStatus, enquiryOf, type Query } from '../../dialogue/policy/questions.js';
import type { Step } from '../../dialogue/policy/step.js';
import { taskFillings } from '../../response/composer/phrasebook.js';
import { capitalised, render } from '../../response/composer/template.js';
import { type Memory, turnsOf } from './memory.js';
import type { Stages } from './stages.js';

/** A question this close to one that a task's fact lists is answered by that fact. */
const LIKE_A_FACT = 0.55;

async function factFor({ tasks, likeness }: Stages, step: Step, { question }: Query): Promise<string | undefined> {
  const task = tasks.find(({ name }) => name === (step.task?.name ?? step.belief.active));
  if (!task || (!step.task && step.utterance.act.label !== 'ask_about_task')) return undefined;
  let best = { closeness: LIKE_A_FACT, answer: [] as string[] };
  for (const { questions, answer } of task.facts) {
    const closeness = await likeness(question.questions[0] ?? question.text, questions);
    if (closeness >= best.closeness) best = { closeness, answer };
  }
  const fillings = taskFillings(task, step.belief);
  return best.answer.flatMap((template) => render(template, fillings) ?? []).map(capitalised)[0];
}

/** Looks for a question's answer in the task's own facts, then at the desk, then in the documents. */
export async function lookUp(stages: Stages, memory: Memory, step: Step, query: Query): Promise<Lookup | undefined> {
  const text = await factFor(stages, step, query);
  if (text) return { text };
  if (asksForStatus(step)) return undefined;
  if (!step.setting.offered.includes(QUESTION)) return { query, finding: { kind: 'none' } };

  const enquiry = enquiryOf(query, turnsOf(memory.history.filter((turn) => turn.enquiry)));
  return { query, finding: enquiry && (await stages.knowledge.consult(enquiry)) };
}
