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
