// Edges, bodies, corners, teleporters, ranges and budgets, all at once and under edits.
import { expect, test } from 'vitest';
import { Grid, Pathfinder, type Route } from '../../../src/pathfinding/index.ts';
import { draw, forRandomCases, randomWorld, ROOMY, type Sketch } from '../../support/maps.ts';
import { bellmanFord, edgesOf, sameCost, walk, type Edge } from '../../support/oracle.ts';
import { randomRules, ruledEdges } from '../../support/rules.ts';

function stepsApart({ width, height, diagonals }: Sketch, a: number, b: number) {
  const row = (cell: number) => Math.floor(cell / width);
  if (Math.floor(row(a) / height) !== Math.floor(row(b) / height)) return Infinity;
  const gaps = [(a % width) - (b % width), row(a) - row(b)].map(Math.abs);
  return diagonals ? Math.max(...gaps) : gaps[0] + gaps[1];
}

test('every exact method, stepped or not, and both fields agree with Bellman-Ford', () => {
  let found = 0;
  forRandomCases(400, (random) => {
    const world = randomWorld(random, 11, true, random.next() < 0.6 ? ROOMY : undefined);
    const { map, grid } = world;
    const [plain, prepared] = [new Pathfinder(grid), new Pathfinder(grid)];
    prepared.prepare();
    for (let round = 0; round < 5; round++, world.edit()) {
      const rules = {
        ...(random.next() < 0.25 && { ...randomRules(random, map), ignored: undefined }),
        ...(random.next() < 0.1 && { ignored: randomRules(random, map).ignored }),
        size: random.pick([1, 1, 2, 2, 3]),
      };
      const within = random.pick([0, 0, 1, 3]);
      const budget = random.pick([Infinity, Infinity, 2.77, 7.31]);
      const options = { ...rules, within, budget };
      const [start, goal] = [random.below(grid.size), random.below(grid.size)];
      const edges = ruledEdges(map, rules);
      const afford = (cost: number) => (cost <= budget ? cost : Infinity);
      const best = bellmanFord(grid.size, edges, start).map(afford);
      const least = Math.min(...best.filter((_, cell) => stepsApart(map, cell, goal) <= within));
      found += Number(least > 0 && least < Infinity && rules.size > 1);

      const stepped = prepared.search(start, goal, { ...options, algorithm: 'auto' });
      while (stepped.step(5));
      const flow = plain.fieldTo(goal, options);
      const routes: Route[] = [
        plain.find(grid.position(start), grid.position(goal), options),
        plain.find(start, goal, { ...options, algorithm: 'dijkstra' }),
        plain.find(start, goal, { ...options, algorithm: 'astar' }),
        prepared.find(start, goal, {
          ...options,
          algorithm: 'ignored' in rules ? 'auto' : 'landmarks',
        }),
        plain.findNearest(start, [goal], options),
        stepped.route!,
        flow.routeFrom(start),
      ];
      for (const { status, nodes, cost } of routes) {
        expect([status, sameCost(cost, least)]).toEqual([
          least < Infinity ? 'found' : 'unreachable',
          true,
        ]);
        if (least === Infinity) continue;
        expect([nodes[0], sameCost(walk(edges, nodes), least)]).toEqual([start, true]);
        expect(stepsApart(map, nodes.at(-1)!, goal)).toBeLessThanOrEqual(within);
      }

      const field = plain.field(start, { ...rules, budget });
      expect(best.filter((cost, cell) => !sameCost(field.costTo(cell), cost))).toEqual([]);
      const turned = edges.map(([from, to, cost]): Edge => [to, from, cost]);
      const toGoal = plain.fieldTo(goal, { ...rules, budget });
      const inward = bellmanFord(grid.size, turned, goal).map(afford);
      expect(inward.filter((cost, cell) => !sameCost(toGoal.costFrom(cell), cost))).toEqual([]);

      const { status, nodes, cost } = prepared.find(start, goal, { ...options, partial: true });
      expect([status, sameCost(cost, best[nodes.at(-1)!])]).toEqual([
        least < Infinity ? 'found' : 'partial',
        true,
      ]);
    }
  });
  expect(found).toBeGreaterThan(100);
});

test('a partial route on a budget gets as near as the budget allows', () => {
  const finder = new Pathfinder(draw('1131111'));
  expect(finder.find(0, 6, { budget: 5, partial: true })).toEqual({
    status: 'partial',
    nodes: [0, 1, 2, 3],
    cost: 5,
  });
});

test('a budget bounds the search, even toward a goal that is sealed off', () => {
  const grid = new Grid({ width: 200, height: 200 });
  const seen = new Set<number>();
  const filter = (_: number, id: number) => (seen.add(id), id % 200 !== 150);
  expect(new Pathfinder(grid).find(0, 199, { budget: 6, filter }).status).toBe('unreachable');
  expect(seen.size).toBeLessThan(100);
});

test('a stepped search for a large body sees a wall built under its far corner', () => {
  const grid = new Grid({ width: 12, height: 4, diagonals: false });
  grid.setCost({ x: 5, y: 3 }, Infinity);
  const search = new Pathfinder(grid).search(0, 8, { size: 4 });
  search.step();
  grid.setCost({ x: 5, y: 3 }, 1);
  search.step(Infinity);
  expect(search.route!.cost).toBe(8);
});

test('a grid from rows of ones and walls finds the cheapest route after any edit', () => {
  forRandomCases(100, (random) => {
    const [width, height] = [20, 20];
    const kinds = random.pick([
      [1, 1, 1, Infinity],
      [1, 1, 1, 1, 1, 1, Infinity, 0.25],
    ]);
    const costs = Array.from({ length: width * height }, () => random.pick(kinds));
    const rows = Array.from({ length: height }, (_, y) => costs.slice(y * width, (y + 1) * width));
    const grid = Grid.fromRows(rows, { cost: (value) => value });
    const finder = new Pathfinder(grid);
    const openCell = () => random.pick([...costs.keys()].filter((cell) => costs[cell] < Infinity));
    for (let round = 0; round < 3; round++) {
      const [start, goal] = [openCell(), openCell()];
      const edges = edgesOf({ width, height, costs, diagonals: true });
      const least = bellmanFord(costs.length, edges, start)[goal];
      expect(sameCost(finder.find(start, goal).cost, least)).toBe(true);
      const cost = random.pick([Infinity, 0.125, 7]);
      for (let left = 30; left > 0; left--) {
        const cell = random.below(costs.length);
        grid.setCost(cell, (costs[cell] = cost));
      }
    }
  });
});

test('rows are strings or arrays of anything, deck after deck', () => {
  const costsOf = (grid: Grid) => Array.from({ length: grid.size }, (_, id) => grid.costAt(id));
  const text = Grid.fromRows('.🧱\r\n3.'.split('\n'), {
    cost: (symbol) => (symbol === '🧱' ? Infinity : Number(symbol) || 1),
    corners: 'cut',
  });
  expect([text.width, text.corners, costsOf(text)]).toEqual([2, 'cut', [1, Infinity, 3, 1]]);
  const rows = [Uint8Array.of(0, 0), Uint8Array.of(0, 0), Uint8Array.of(5, 5), Uint8Array.of(5, 5)];
  const decks = Grid.fromRows(rows, { decks: 2, cost: (value, x, y) => 1 + value + x + 2 * y });
  expect([decks.height, costsOf(decks)]).toEqual([2, [1, 2, 3, 4, 6, 7, 8, 9]]);
  expect(decks.costAt({ x: 1, y: 0, deck: 1 })).toBe(7);
});
