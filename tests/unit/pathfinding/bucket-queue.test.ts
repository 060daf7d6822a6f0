import { expect, test } from 'vitest';
import { BucketQueue } from '../../../src/pathfinding/core/bucket-queue.ts';
import { forRandomCases } from '../../support/maps.ts';

test('entries leave least key first, whatever the grain and however the keys run', () => {
  const queue = new BucketQueue();
  forRandomCases(300, (random) => {
    queue.clear(random.pick([undefined, 1, 1, 0.3, 1e-9, 1e9, 1e-320]));
    const keys: number[] = [];
    const waiting = new Set<number>();
    const misplaced: number[] = [];
    let last = random.pick([0, 0, 2 ** 22 - 9, 1e18]);
    for (let turn = 0; turn < 400; turn++) {
      if (waiting.size === 0 || random.next() < 0.55) {
        keys.push(Math.max(0, last + random.next() * random.pick([0, 0.01, 1, 1, 17, 300, -1])));
        waiting.add(keys.length - 1);
        queue.push(keys.length - 1, keys.at(-1)!);
        continue;
      }
      last = Math.min(...Array.from(waiting, (id) => keys[id]));
      const id = queue.pop();
      if (keys[id] !== last || !waiting.delete(id)) misplaced.push(turn);
    }
    expect([misplaced, queue.size]).toEqual([[], waiting.size]);
  });
});

test('hurried entries whose turn has come leave newest first, and the rest in order', () => {
  const queue = new BucketQueue();
  queue.clear(1);
  queue.pushUrgent(0, 5);
  queue.pushUrgent(1, 7);
  expect(queue.pop()).toBe(0);
  queue.pushUrgent(2, 6);
  const due = Array.from({ length: 600 }, (_, i) => 3 + i);
  for (const id of due) queue.pushUrgent(id, 5 - (id % 2));
  const order = Array.from({ length: queue.size }, () => queue.pop());
  expect(order).toEqual([...due.reverse(), 2, 1]);
});
