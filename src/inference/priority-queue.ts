import { queueOptionsSymbol, type TaskQueue } from 'piscina';

/** A customer's `turn` goes before the many passes of a `search`, and both before `indexing`. */
export type Priority = 'turn' | 'search' | 'indexing';

type QueuedTask = Parameters<TaskQueue['push']>[0];

export class PriorityQueue implements TaskQueue {
  readonly #lanes: Record<Priority, QueuedTask[]> = { turn: [], search: [], indexing: [] };

  get size(): number {
    return this.#lanes.turn.length + this.#lanes.search.length + this.#lanes.indexing.length;
  }

  push(task: QueuedTask): void {
    this.#laneOf(task).push(task);
  }

  unshift(task: QueuedTask): void {
    this.#laneOf(task).unshift(task);
  }

  shift(): QueuedTask | null {
    return this.#lanes.turn.shift() ?? this.#lanes.search.shift() ?? this.#lanes.indexing.shift() ?? null;
  }

  remove(task: QueuedTask): void {
    const lane = this.#laneOf(task);
    if (lane.includes(task)) lane.splice(lane.indexOf(task), 1);
  }

  #laneOf(task: QueuedTask): QueuedTask[] {
    return this.#lanes[(task[queueOptionsSymbol] as { priority: Priority }).priority];
  }
}
