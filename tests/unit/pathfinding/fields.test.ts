import { expect, test } from 'vitest';
import { Pathfinder } from '../../../src/pathfinding/index.ts';
import { draw, forRandomCases, openCell, randomWorld } from '../../support/maps.ts';
import { bellmanFord, sameCost, walk, type Edge } from '../../support/oracle.ts';
import { randomRules, ruledEdges } from '../../support/rules.ts';

test('a budget reaches exactly as far as it pays for', () => {
  expect(new Pathfinder(draw('1131')).field(0, { budget: 4 }).cells()).toEqual([0, 1, 2]);
  const grid = draw('.....');
  for (const cell of [1, 2, 3, 4]) grid.setCost(cell, 0.1);
  expect(new Pathfinder(grid).field(0, { budget: 0.3 }).cells()).toEqual([0, 1, 2, 3]);
});

test("a field is the caller's: later searches and edits leave it alone", () => {
  const grid = draw('131');
  const finder = new Pathfinder(grid);
  const field = finder.field(0);
  grid.setCost(1, Infinity);
  finder.field(2);
  expect(field.routeTo(2)).toEqual({ status: 'found', nodes: [0, 1, 2], cost: 4 });
});

test('bad input is refused by name', () => {
  const finder = new Pathfinder(draw('...'));
  expect(() => finder.field(0).costTo(3)).toThrow('Cell must be a whole number from 0 to 2, not 3');
  expect(() => finder.field(0, { budget: -1 })).toThrow('not -1');
  expect(() => finder.field(0, { turnPenalty: 1 } as object)).toThrow('no option "turnPenalty"');
  expect(() => finder.fieldTo([])).toThrow('needs a goal');
  expect(() => finder.findNearest(0, [1, 7])).toThrow(
    'Goal must be a whole number from 0 to 2, not 7',
  );
});

test('fields in both directions, and the nearest goal, match Bellman-Ford', () => {
  forRandomCases(200, (random) => {
    const { map, grid } = randomWorld(random, 9, random.next() < 0.5);
    const rules = random.next() < 0.5 ? randomRules(random, map) : {};
    const budget = random.pick([Infinity, 0.00017 + random.below(15)]);
    const within = (cost: number) => (cost <= budget ? cost : Infinity);
    const [start, ...goals] = [0, 1, 2].map(() => openCell(random, map));
    const edges = ruledEdges(map, rules);
    const backward = edges.map(([from, to, cost]): Edge => [to, from, cost]);
    const fromStart = bellmanFord(grid.size, edges, start);
    const toGoals = goals.map((goal) => bellmanFord(grid.size, backward, goal));
    const toNearest = (cell: number) => Math.min(...toGoals.map((costs) => costs[cell]));

    const finder = new Pathfinder(grid);
    const field = finder.field(start, { ...rules, budget });
    const flow = finder.fieldTo(goals, { ...rules, budget });
    const wrong = [...map.costs.keys()].filter(
      (cell) =>
        !sameCost(field.costTo(cell), within(fromStart[cell])) ||
        !sameCost(flow.costFrom(cell), within(toNearest(cell))) ||
        flow.next(cell) !== flow.routeFrom(cell).nodes[1],
    );
    expect(wrong).toEqual([]);

    const cell = openCell(random, map);
    for (const [{ nodes, cost }, first, lasts, best] of [
      [field.routeTo(cell), start, [cell], within(fromStart[cell])],
      [flow.routeFrom(cell), cell, goals, within(toNearest(cell))],
      [finder.findNearest(start, goals, rules), start, goals, toNearest(start)],
    ] as const) {
      expect(sameCost(cost, best)).toBe(true);
      if (best === Infinity) expect(nodes).toEqual([]);
      else
        expect([
          nodes[0],
          lasts.includes(nodes.at(-1)!),
          sameCost(walk(edges, nodes), best),
        ]).toEqual([first, true, true]);
    }
  });
});
