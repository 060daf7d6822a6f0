import { expect, test } from 'vitest';
import { Frontier } from '../../../src/pathfinding/core/frontier.ts';
import { forRandomCases } from '../../support/maps.ts';

test('entries leave least key first, whatever the grain and however the keys run', () => {
  const frontier = new Frontier();
  forRandomCases(300, (random) => {
    frontier.clear(random.pick([undefined, 1, 1, 0.3, 1e-9, 1e9, 1e-320]));
    const keys: number[] = [];
    const waiting = new Set<number>();
    const misplaced: number[] = [];
    let last = random.pick([0, 0, 2 ** 22 - 9, 1e18]);
    for (let turn = 0; turn < 400; turn++) {
      if (waiting.size === 0 || random.next() < 0.55) {
        keys.push(Math.max(0, last + random.next() * random.pick([0, 0.01, 1, 1, 17, 300, -1])));
        waiting.add(keys.length - 1);
        frontier.push(keys.length - 1, keys.at(-1)!);
        continue;
      }
      last = Math.min(...Array.from(waiting, (id) => keys[id]));
      const id = frontier.pop();
      if (keys[id] !== last || !waiting.delete(id)) misplaced.push(turn);
    }
    expect([misplaced, frontier.size]).toEqual([[], waiting.size]);
  });
});

test('hurried entries whose turn has come leave newest first, and the rest in order', () => {
  const frontier = new Frontier();
  frontier.clear(1);
  frontier.hurry(0, 5);
  frontier.hurry(1, 7);
  expect(frontier.pop()).toBe(0);
  frontier.hurry(2, 6);
  const due = Array.from({ length: 600 }, (_, i) => 3 + i);
  for (const id of due) frontier.hurry(id, 5 - (id % 2));
  const order = Array.from({ length: frontier.size }, () => frontier.pop());
  expect(order).toEqual([...due.reverse(), 2, 1]);
});
