import { queueOptionsSymbol } from 'piscina';
import { expect, it } from 'vitest';
import { PriorityQueue } from '../../src/inference/priority-queue.js';

it('gives out the most urgent run first, and equal ones in the order in which they came', () => {
  const [indexing, turn, search, laterTurn, transaction] = ['indexing', 'turn', 'search', 'turn', 'transaction'].map(
    (priority, arrival) => ({ arrival, [queueOptionsSymbol]: { priority } }),
  );
  const queue = new PriorityQueue();
  for (const run of [indexing, turn, search, laterTurn, transaction]) queue.push(run);
  expect(queue.size).toBe(5);
  expect(Array.from({ length: 6 }, () => queue.shift())).toEqual([
    transaction,
    turn,
    laterTurn,
    search,
    indexing,
    null,
  ]);
});
