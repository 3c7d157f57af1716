import type { Belief } from '../belief.js';
import type { Task } from '../task.js';
import { fail, frameOf, type Step, say, send } from './step.js';

/** Tells whether this terminal serves the task, and tells the customer when it does not. */
export function isServed(step: Step, task: Task): boolean {
  if (step.setting.offered.includes(task.intent)) return true;
  fail(step, 'notOffered', { task: task.name });
  step.unanswered = true;
  return false;
}

export const isUntouched = ({ frames }: Belief, task: Task): boolean =>
  Object.keys(frames[task.name]?.values ?? {}).length === 0;

/** Makes a task the active one. The one that it interrupts is taken up next. */
export function activate({ belief }: Pick<Step, 'belief'>, task: Task): void {
  const interrupted = belief.active === null ? [] : [belief.active];
  belief.waiting = [...new Set([...interrupted, ...belief.waiting])].filter((name) => name !== task.name);
  belief.active = task.name;
  belief.topic = task.name;
}

/** Gives a task an empty frame. A part of another task starts with what that one knows. */
export function begin(step: Step, task: Task): void {
  const { frames } = step.belief;
  delete frames[task.name];
  const known = Object.entries(frames[task.intent]?.values ?? {});
  frameOf(step.belief, task).values = Object.fromEntries(
    known.filter(([name]) => task.slots.some((slot) => slot.name === name)),
  );
  step.progress.push({ task: task.intent, step: 'started' });
}

export function start(step: Step, task: Task): void {
  begin(step, task);
  activate(step, task);
  say(step, 'started', { task: task.name });
}

/** Takes back what the desk was asked to do for a task, or says that it is too late. */
export function withdraw(step: Step, task: Task): void {
  const frame = frameOf(step.belief, task);
  if (!frame.placed) return;
  const { subject } = task.outcome;
  if (subject) send(step, { type: 'withdraw', subject }, task);
  else say(step, 'alreadySent', { task: task.name });
  delete frame.placed;
}

/** Opens a finished task for a change. An order or a call to a host must not go on with values that are wrong. */
export function reopen(step: Step, task: Task): void {
  const frame = frameOf(step.belief, task);
  const deskHasGivenUp = Object.values(frame.doubts).some(({ reason }) => reason === 'fallback');
  if (deskHasGivenUp) {
    frame.doubts = Object.fromEntries(Object.entries(frame.doubts).filter(([, { reason }]) => reason !== 'fallback'));
    delete frame.placed;
  }
  if (task.readBack) withdraw(step, task);
  frame.done = false;
  activate(step, task);
}

export function cancel(step: Step, task: Task): void {
  const { belief } = step;
  const frame = frameOf(belief, task);
  if (frame.placed) withdraw(step, task);
  else say(step, 'cancelled', { task: task.name });
  if (!frame.done) step.progress.push({ task: task.intent, step: 'cancelled' });
  drop(step, task);
}

export function drop({ belief }: Step, task: Task): void {
  delete belief.frames[task.name];
  belief.waiting = belief.waiting.filter((name) => name !== task.name);
  if (belief.active === task.name) belief.active = null;
  if (belief.topic === task.name) belief.topic = null;
}
