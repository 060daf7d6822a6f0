import { expect, test } from 'vitest';
import { Pathfinder } from '../../../src/pathfinding/index.ts';
import { draw } from '../../support/maps.ts';

test('each step settles one cell, and shows the sets and the table', () => {
  const search = new Pathfinder(draw('13/21', false)).search(0, 3);
  const state = () => [search.current, search.open(), search.closed(), search.costTo(3)];
  expect(state()).toEqual([undefined, [0], [], Infinity]);
  expect([search.step(), ...state()]).toEqual([true, 0, [1, 2], [0], Infinity]);
  expect([search.step(), ...state()]).toEqual([true, 2, [1, 3], [0, 2], 3]);
  expect([search.route, search.parentOf(3), search.parentOf(0)]).toEqual([undefined, 2, undefined]);
  expect(search.step(Infinity)).toBe(false);
  expect(search.route).toEqual({ status: 'found', nodes: [0, 2, 3], cost: 3 });
});

test('searches under way do not disturb one another, or plain ones', () => {
  const finder = new Pathfinder(draw('...../.###./.....'));
  const queries = [
    [0, 14],
    [12, 2],
    [4, 7],
  ] as const;
  const searches = queries.map(([start, goal]) =>
    finder.search(start, goal, { algorithm: 'auto' }),
  );
  while (searches.filter((search) => search.step()).length > 0)
    finder.find(10, 3, { algorithm: 'auto' });
  expect(searches.map(({ route }) => route)).toEqual(
    queries.map(([start, goal]) => finder.find(start, goal, { algorithm: 'auto' })),
  );
});

test('an edit behind the frontier is seen', () => {
  const grid = draw('.....');
  const search = new Pathfinder(grid).search(0, 4);
  search.step(3);
  grid.setCost(1, 7);
  search.step(Infinity);
  expect(search.route?.cost).toBe(10);
});

test('bad input is refused by name', () => {
  const finder = new Pathfinder(draw('...'));
  expect(() => finder.search(0, 2).step(0)).toThrow('not 0');
  expect(() => finder.search(0, 2, { algorithm: 'jump-points', partial: true })).toThrow('partial');
});
