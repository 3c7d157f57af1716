import { allValues, differences, type Frame, type Prompt, plainValues } from '../belief.js';
import type { Errand } from '../errand.js';
import { type Task, withinLimits } from '../task.js';
import { activate } from './agenda.js';
import { frameOf, type Step, say, send, taskNamed } from './step.js';

/** The slot to ask for: one in doubt, else the first required one that has no usable value. */
function nextSlot(task: Task, { values, doubts }: Frame): string | undefined {
  const unusable = task.slots.find((slot) => values[slot.name] && !withinLimits(slot, values[slot.name]?.value ?? ''));
  const missing = task.slots.find((slot) => slot.required && !values[slot.name]);
  return Object.keys(doubts)[0] ?? unusable?.name ?? missing?.name;
}

/** A standing errand needs more only when its fallback has changed. */
function errandFor({ belief }: Step, task: Task, frame: Frame): Errand | undefined {
  const slots = plainValues(frame.values);
  const { fallback, errand } = task.outcome;
  if (frame.done) {
    const changed = fallback && frame.placed && differences(frame.placed, slots).includes(fallback.slot);
    const value = changed ? slots[fallback.slot] : undefined;
    return value === undefined ? undefined : fallback?.errand(value);
  }
  const details = Object.entries(plainValues(allValues(belief))).filter(([name]) => !(name in slots));
  return errand?.({ task: task.name, slots, details: Object.fromEntries(details) });
}

export function advise(step: Step, task: Task): void {
  Object.assign(step.provides, task.outcome.advise?.(plainValues(frameOf(step.belief, task).values)));
  say(step, 'advice', { task: task.name });
}

/** What a task still waits for. With nothing to wait for, it is carried out. */
export function pursue(step: Step, task: Task): Prompt | undefined {
  const frame = frameOf(step.belief, task);
  const slot = nextSlot(task, frame);
  if (slot) return { type: 'slot', task: task.name, slot };

  const errand = errandFor(step, task, frame);
  const values = plainValues(frame.values);
  const { prompt } = step.belief;
  const confirmed = step.confirmed && prompt.type === 'confirm' && prompt.task === task.name;
  if (task.readBack && !confirmed && (errand || !frame.done)) return { type: 'confirm', task: task.name, values };

  if (errand) {
    send(step, errand, task);
    frame.placed = values;
  } else if (task.outcome.advise) advise(step, task);
  if (!frame.done) step.progress.push({ task: task.intent, step: 'completed' });
  frame.done = true;
  step.belief.active = null;
  return undefined;
}

/** Moves the tasks on as far as they can go, and returns the question that stops them. */
export function advance(step: Step): Prompt | undefined {
  const { belief, setting } = step;
  const active = taskNamed(setting, belief.active);
  const prompt = active && pursue(step, active);
  const next = taskNamed(setting, belief.waiting[0] ?? null);
  if (prompt || !next || step.cues.recorded) return prompt;

  activate(step, next);
  say(step, 'resumed', { task: next.name });
  return advance(step);
}
