import { queueOptionsSymbol, type TaskQueue } from 'piscina';

/**
 * The most urgent first. An open `transaction` holds up every other writer, and a customer's `turn` is one pass where
 * a `search` is many.
 */
const PRIORITIES = ['transaction', 'turn', 'search', 'indexing'] as const;
export type Priority = (typeof PRIORITIES)[number];

type QueuedTask = Parameters<TaskQueue['push']>[0];

export class PriorityQueue implements TaskQueue {
  readonly #lanes: Record<Priority, QueuedTask[]> = { transaction: [], turn: [], search: [], indexing: [] };

  get size(): number {
    return PRIORITIES.reduce((size, priority) => size + this.#lanes[priority].length, 0);
  }

  push(task: QueuedTask): void {
    this.#laneOf(task).push(task);
  }

  unshift(task: QueuedTask): void {
    this.#laneOf(task).unshift(task);
  }

  shift(): QueuedTask | null {
    const first = PRIORITIES.find((priority) => this.#lanes[priority].length > 0);
    return (first && this.#lanes[first].shift()) ?? null;
  }

  remove(task: QueuedTask): void {
    const lane = this.#laneOf(task);
    if (lane.includes(task)) lane.splice(lane.indexOf(task), 1);
  }

  #laneOf(task: QueuedTask): QueuedTask[] {
    return this.#lanes[(task[queueOptionsSymbol] as { priority: Priority }).priority];
  }
}
