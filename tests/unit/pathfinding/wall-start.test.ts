import { expect, test } from 'vitest';
import { DStarLite, Grid, Hierarchy, Pathfinder } from '../../../src/pathfinding/index.ts';
import { draw, forRandomCases, openCell, randomWorld } from '../../support/maps.ts';
import { bellmanFord, edgesAndExitsOf, sameCost, walk } from '../../support/oracle.ts';
import { randomRules, ruledEdges } from '../../support/rules.ts';

test('every method leaves a wall by the cheapest way', () => {
  forRandomCases(300, (random) => {
    const world = randomWorld(random, 10, random.next() < 0.5);
    const { map, grid } = world;
    const [start, goal] = [openCell(random, map), random.below(grid.size)];
    const finder = new Pathfinder(grid);
    const [planner, hierarchy] = [new DStarLite(grid, goal), new Hierarchy(grid)];
    finder.prepare();
    planner.routeFrom(start);
    world.setCost(start, Infinity);
    const edges = edgesAndExitsOf(map);
    const best = bellmanFord(grid.size, edges, start)[goal];
    const search = finder.search(start, goal, { algorithm: 'auto' });
    search.step(Infinity);
    for (const { nodes, cost } of [
      finder.find(start, goal),
      finder.find(start, goal, { algorithm: 'astar' }),
      finder.find(start, goal, { algorithm: 'landmarks' }),
      finder.find(start, goal, { algorithm: 'auto' }),
      finder.findNearest(start, [goal]),
      finder.field(start).routeTo(goal),
      finder.fieldTo(goal).routeFrom(start),
      search.route!,
      planner.routeFrom(start),
      hierarchy.find(start, goal),
    ]) {
      expect(sameCost(cost, best)).toBe(true);
      if (best === Infinity) continue;
      expect([nodes[0], nodes.at(-1), sameCost(walk(edges, nodes), best)]).toEqual([
        start,
        goal,
        true,
      ]);
    }
  });
});

test('so do searches and fields under rules', () => {
  forRandomCases(200, (random) => {
    const world = randomWorld(random, 8, random.next() < 0.5);
    const { map, grid } = world;
    const start = random.below(grid.size);
    world.setCost(start, Infinity);
    const rules = randomRules(random, map);
    const best = bellmanFord(grid.size, ruledEdges(map, rules), start);
    const finder = new Pathfinder(grid);
    const goal = random.below(grid.size);
    const costs = [
      finder.find(start, goal, { ...rules, algorithm: 'auto' }).cost,
      finder.findNearest(start, [goal], rules).cost,
      finder.field(start, rules).costTo(goal),
      finder.fieldTo(goal, rules).costFrom(start),
    ];
    expect(costs.filter((cost) => !sameCost(cost, best[goal]))).toEqual([]);
  });
});

test('a flow field gives the way off a wall as the map stood when it was made', () => {
  const grid = draw('#31');
  const flow = new Pathfinder(grid).fieldTo(2);
  grid.setCost(1, Infinity);
  expect([flow.costFrom(0), flow.next(0)]).toEqual([4, 1]);
});

test('a wall between two halls leads into both, whatever failures have taught', () => {
  const grid = new Grid({ width: 61, height: 20 });
  for (let y = 0; y < 20; y++) for (const x of [30, 31]) grid.setCost(grid.id(x, y), Infinity);
  const [door, beyond] = [grid.id(30, 5), grid.id(31, 5)];
  grid.setCost(door, 1);
  const finder = new Pathfinder(grid);
  expect(finder.find(door, 60).status).toBe('unreachable');
  grid.setCost(door, Infinity);
  expect(finder.find(door, 60).status).toBe('unreachable');
  grid.setCost(beyond, 1);
  expect([0, 60].map((goal) => finder.find(door, goal).status)).toEqual(['found', 'found']);
});
