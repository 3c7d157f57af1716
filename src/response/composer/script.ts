import { type Belief, displayedValues } from '../../dialogue/belief.js';
import { promptedTask } from '../../dialogue/prompt.js';
import type { PhraseKey, Remark, Statement } from '../../dialogue/statement.js';
import { choicesOf, serviceSlotOf, slotOf, type Task } from '../../dialogue/task.js';
import { uncapitalised } from './template.js';

export type Line = Remark | { text: string };

const OPENING_ANEW: PhraseKey[] = [
  'greeting',
  'hello',
  'okay',
  'capabilities',
  'outOfScope',
  'notUnderstood',
  'apology',
];

const says = (line: Line | undefined, ...phrases: PhraseKey[]): boolean =>
  line !== undefined && 'say' in line && phrases.includes(line.say);

function slotQuestion(belief: Belief, task: Task, name: string): Remark {
  const about = { task: task.name, slot: name };
  const doubt = belief.frames[task.name]?.doubts[name];
  const slot = slotOf(task, name);
  if (doubt?.reason === 'ambiguous') {
    return { say: 'askWhichValue', ...about, fill: { readings: doubt.readings.map(({ display }) => display) } };
  }
  if (doubt?.reason === 'namesakes') return { say: 'askFullName', ...about };
  if (doubt?.reason === 'fallback') return { say: 'askFallback', ...about };
  if (slot?.type === 'boolean') return { say: 'askYesOrNo', ...about };
  if (doubt && belief.frames[task.name]?.values[name]) return { say: 'askAgain', ...about };
  return { say: slot && choicesOf(slot).length > 0 ? 'askChoice' : 'ask', ...about };
}

function readBack(belief: Belief, task: Task): Remark {
  const frame = belief.frames[task.name];
  const displays = displayedValues(frame?.values ?? {});
  const summary = task.slots.flatMap(({ name, label }) => (displays[name] ? [`${label}: ${displays[name]}`] : []));
  const say = frame?.placed && task.outcome.fallback ? 'readBackFallback' : 'readBack';
  return { say, task: task.name, fill: { summary: summary.join('; ') } };
}

/** The question that the belief's prompt stands for. */
export function questionOf(belief: Belief, lines: Line[], tasks: Task[]): Remark | undefined {
  const { prompt } = belief;
  const task = promptedTask(belief, tasks);
  switch (prompt.type) {
    case 'none':
      return undefined;
    case 'task': {
      const servedNothing = belief.topic === null && !lines.some((line) => says(line, 'cancelled', 'thanks'));
      return { say: servedNothing || says(lines.at(-1), ...OPENING_ANEW) ? 'askTask' : 'askAnythingElse' };
    }
    case 'question':
      return lines.some((line) => says(line, 'whichProduct')) ? undefined : { say: 'askQuestion' };
    case 'slot':
      if (lines.some((line) => 'say' in line && line.say === 'notAnOption' && line.slot === prompt.slot)) {
        return { say: 'askWhichOption', task: prompt.task, slot: prompt.slot };
      }
      return task && slotQuestion(belief, task, prompt.slot);
    case 'confirm':
      return task && readBack(belief, task);
    case 'whichSlot': {
      const given = task?.slots.filter(({ name }) => belief.frames[prompt.task]?.values[name]) ?? [];
      return { say: 'askWhichSlot', task: prompt.task, fill: { labels: given.map(({ label }) => `the ${label}`) } };
    }
    case 'whichTask': {
      const goals = tasks.filter(({ name }) => prompt.tasks.includes(name)).map(({ title }) => uncapitalised(title));
      return { say: 'askWhichTask', fill: { goals } };
    }
    case 'confirmCancel':
      return { say: 'askCancel', task: prompt.task };
    case 'offerPerson':
      return { say: 'offerPerson' };
    case 'offerTicket':
      return { say: 'offerTicket', task: prompt.task, slot: task && serviceSlotOf(task)?.name };
  }
}

/** Leaves out what the rest of the reply makes plain, such as "noted" before a read-back of the same values. */
export function linesOf(statements: Statement[], belief: Belief): Line[] {
  const lines = statements.filter((statement): statement is Line => !('errand' in statement));
  const saysOf = (task: string, phrase: PhraseKey): boolean =>
    lines.some((line) => 'say' in line && line.task === task && line.say === phrase);
  const sumsUp = (task: string): boolean =>
    (belief.prompt.type === 'confirm' && belief.prompt.task === task) ||
    saysOf(task, 'advice') ||
    (belief.frames[task]?.done === true && lines.some((line) => 'text' in line || line.say.startsWith('would')));

  const isSpare = (line: Line): boolean =>
    'say' in line &&
    line.task !== undefined &&
    ((line.say === 'noted' && sumsUp(line.task)) || (line.say === 'queued' && saysOf(line.task, 'resumed')));

  const shortened = (line: Line): Line =>
    'say' in line && line.say === 'corrected' && line.task && sumsUp(line.task) ? { say: 'changed' } : line;

  const needed = lines.filter((line) => !isSpare(line)).map(shortened);
  const substantial = needed.filter((line) => !says(line, 'started', 'okay'));
  return substantial.length > 0 ? substantial : needed.slice(0, 1);
}
