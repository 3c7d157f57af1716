import type { Act, Value } from './labels.js';
import type { Outcome } from './outcomes/outcome.js';
import type { SlotShape, TaskShape } from './slot.js';
import type { Reading } from './utterance.js';

export interface Limits {
  min?: number;
  max?: number;
  oneOf?: number[];
  /** A value past the limit is held all the same, though the task cannot finish with it. */
  keep?: boolean;
}

export interface Slot extends SlotShape {
  label: string;
  required: boolean;
  limits: Limits;
  /** Said after a number. */
  unit?: string;
  /** How a reply says the two values of a yes/no slot. */
  answers: { yes: string; no: string };
  /** The value names a member of staff. */
  directory: boolean;
  /** For an e-mail address: the directory slot whose namesakes it tells apart. */
  identifies?: string;
}

export interface Task extends TaskShape {
  title: string;
  /** The task's own name, or that of the task which it is a part of. */
  intent: string;
  /** The act that starts a part of another task. */
  startedBy?: Act;
  slots: Slot[];
  readBack: boolean;
  outcome: Outcome;
  /** The queue that serves this task at the counter. */
  counterService?: string;
}

export const slotOf = (task: Task, name: string): Slot | undefined => task.slots.find((slot) => slot.name === name);

export const isTicketTask = (task: Task): boolean => task.outcome.subject === 'ticket';

/** The slot that names a ticket's queue. */
export const serviceSlotOf = (ticket: Task): Slot | undefined =>
  ticket.slots.find(({ name }) => name in ticket.outcome.needs);

export function withinLimits({ limits }: Slot, value: Value): boolean {
  if (typeof value !== 'number') return true;
  const { min = -Infinity, max = Infinity, oneOf } = limits;
  return value >= min && value <= max && (oneOf?.includes(value) ?? true);
}

/** A value with the config's own words for it, where the config has any. */
export function readingOf(slot: Slot, value: Value, display: string = String(value)): Reading {
  if (typeof value === 'boolean') return { value, display: value ? slot.answers.yes : slot.answers.no };
  if (typeof value === 'number' && slot.unit) return { value, display: `${value} ${slot.unit}` };
  return { value, display: slot.options?.find((option) => option.value === value)?.label ?? display };
}

/** Every value that a slot takes, or none when there is no end to them. */
export function choicesOf(slot: Slot): Reading[] {
  const values = slot.options?.map((option) => option.value) ?? slot.limits.oneOf ?? [];
  return values.map((value) => readingOf(slot, value));
}
