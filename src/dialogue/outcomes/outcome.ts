import type { Errand } from '../errand.js';
import type { Value } from '../labels.js';
import type { SlotType } from '../slot.js';
import type { Limits } from '../task.js';

export interface Request {
  task: string;
  slots: Record<string, Value>;
  /** What the conversation's other tasks have collected. */
  details: Record<string, Value>;
}

/** What a task is for: advice to give, or an errand for the desk. */
export interface Outcome {
  /** Slots that the task has to require, with their types. */
  needs: Record<string, SlotType>;
  /** It spends money or calls on someone, so it always waits for a confirmed read-back. */
  binding?: boolean;
  /** What the desk can report on and withdraw afterwards. */
  subject?: 'ticket' | 'order' | 'visit';
  limits?: Record<string, Limits>;
  /** Placeholders for the task's wording that hold whatever the values are. */
  facts?: Record<string, string>;
  /** The names of the system's slots that `advise` gives. */
  provides?: string[];
  /** Those of the system's slots that follow from the values so far. */
  advise?(slots: Record<string, Value>): Record<string, string>;
  errand?(request: Request): Errand;
  /** Optional slots whose later changes reach a standing errand, with no new read-back. */
  amendment?: { slots: string[]; errand(slots: Record<string, Value>): Errand };
  /** An optional slot that gives a standing errand a second way to succeed. */
  fallback?: { slot: string; errand(value: Value): Errand };
}
