import { describe, expect, test, vi } from 'vitest';
import { Grid } from '../../../src/pathfinding/index.ts';
import { DStarLite } from '../../../src/pathfinding/repair/d-star-lite.ts';
import { draw, forRandomCases, openCell, randomWorld, seeded } from '../../support/maps.ts';
import type { Random, Sketch } from '../../support/maps.ts';
import { bellmanFord, edgesAndExitsOf, sameCost, walk } from '../../support/oracle.ts';

const UNREACHABLE = { status: 'unreachable', nodes: [], cost: Infinity };

function expectCheapest(map: Sketch, planner: DStarLite, walker: number, goal: number): number[] {
  const edges = edgesAndExitsOf(map);
  const best = bellmanFord(map.costs.length, edges, walker)[goal];
  const route = planner.routeFrom(walker);
  if (best === Infinity) {
    expect(route).toEqual(UNREACHABLE);
    return [walker];
  }
  expect([route.status, route.nodes[0], route.nodes.at(-1)]).toEqual(['found', walker, goal]);
  expect(route.cost).toSatisfy((cost: number) => sameCost(cost, best));
  expect(walk(edges, route.nodes)).toSatisfy((cost: number) => sameCost(cost, best));
  return route.nodes;
}

/** Walks and jumps about, while edits fall anywhere and on the route itself. */
function wander(random: Random, world: ReturnType<typeof randomWorld>, edit: () => void): void {
  const goal = openCell(random, world.map);
  const planner = new DStarLite(world.grid, goal);
  let walker = openCell(random, world.map);
  for (let turn = 0; turn < 20; turn++) {
    const nodes = expectCheapest(world.map, planner, walker, goal);
    walker = nodes.at(random.below(4)) ?? openCell(random, world.map);
    if (random.next() < 0.5) world.setCost(random.pick(nodes));
    for (let left = random.below(4); left > 0; left--) edit();
  }
}

/** How many cells `work` looks round. */
function looksOf(grid: Grid, work: () => void): number {
  const spies = [vi.spyOn(grid, 'stepsFrom'), vi.spyOn(grid, 'stepsInto')];
  work();
  const looks = spies[0].mock.calls.length + spies[1].mock.calls.length;
  vi.restoreAllMocks();
  return looks;
}

describe('agrees with Bellman-Ford', () => {
  test('as the walker moves and the map changes', () => {
    forRandomCases(100, (random) => {
      const world = randomWorld(random, 14, random.next() < 0.5);
      wander(random, world, () => world.edit());
    });
  });

  test('on small decks crowded with links', () => {
    forRandomCases(300, (random) => {
      const world = randomWorld(random, 4, random.next() < 0.5);
      wander(random, world, () => (random.next() < 0.7 ? world.setLink() : world.edit()));
    });
  });

  test('where costs are so far apart that steps vanish in the sum', () => {
    forRandomCases(100, (random) => {
      const world = randomWorld(random, 7, random.next() < 0.5);
      const costs = [1e-30, 1e-30, 1e-13, 1e13, Infinity];
      wander(random, world, () => world.setCost(undefined, random.pick(costs)));
    });
  });
});

describe('known answers', () => {
  test('the ends of a free link do not vouch for each other once both are cut off', () => {
    const grid = new Grid({ width: 3, height: 1, decks: 2 });
    grid.setLink(0, 3, 0);
    const planner = new DStarLite(grid, 2);
    expect(planner.routeFrom(3)).toEqual({ status: 'found', nodes: [3, 0, 1, 2], cost: 2 });
    grid.setCost(1, Infinity);
    expect(planner.routeFrom(3)).toEqual(UNREACHABLE);
  });

  test('a route that cost nothing at all is withdrawn too', () => {
    const grid = new Grid({ width: 1, height: 1, decks: 4 });
    for (const deck of [0, 1, 2]) grid.setLink(deck, deck + 1, 0);
    const planner = new DStarLite(grid, 0);
    expect(planner.routeFrom(3)).toEqual({ status: 'found', nodes: [3, 2, 1, 0], cost: 0 });
    grid.setLink(0, 1, Infinity);
    expect(planner.routeFrom(3)).toEqual(UNREACHABLE);
  });

  test('ground cheaper than any before draws the route aside', () => {
    const grid = new Grid({ width: 30, height: 6, diagonals: false });
    const planner = new DStarLite(grid, 29);
    expect(planner.routeFrom(0).cost).toBe(29);
    for (let x = 0; x < 30; x++) grid.setCost(grid.id(x, 5), 0.25);
    expect(planner.routeFrom(0).cost).toBe(4 + 30 * 0.25 + 5);
  });

  test('more edits than the journal holds are still seen', () => {
    const grid = draw('.../...', false);
    const planner = new DStarLite(grid, 2);
    planner.routeFrom(0);
    grid.setCost(1, Infinity);
    for (let i = 0; i < 5000; i++) grid.setCost(3, 2 + (i % 2));
    expect(planner.routeFrom(0)).toEqual({ status: 'found', nodes: [0, 3, 4, 5, 2], cost: 6 });
  });

  test('a walker on its goal is there, wall or not; any other wall is left but never entered', () => {
    const grid = draw('.#');
    expect(new DStarLite(grid, 1).routeFrom(1)).toEqual({ status: 'found', nodes: [1], cost: 0 });
    expect(new DStarLite(grid, 1).routeFrom(0)).toEqual(UNREACHABLE);
    expect(new DStarLite(grid, 0).routeFrom(1)).toEqual({
      status: 'found',
      nodes: [1, 0],
      cost: 1,
    });
  });

  test('an ID outside the map is an error', () => {
    expect(() => new DStarLite(draw('..'), 2)).toThrow(
      'Goal must be a whole number from 0 to 1, not 2',
    );
    expect(() => new DStarLite(draw('..'), 0).routeFrom(0.5)).toThrow(
      'Start must be a whole number from 0 to 1, not 0.5',
    );
  });
});

describe('work', () => {
  function roughGround(): Grid {
    const random = seeded(1);
    const costs = Array.from({ length: 96 * 96 }, () => random.pick([0.5, 1, 1, 3]));
    return new Grid({ width: 96, height: 96, costs });
  }

  test('an obstacle near the walker costs a fraction of a search of the map', () => {
    const grid = roughGround();
    const planner = new DStarLite(grid, grid.size - 1);
    const { nodes } = planner.routeFrom(0);
    grid.setCost(nodes[8], Infinity);
    expect(looksOf(grid, () => planner.routeFrom(nodes[5]))).toBeLessThan(grid.size / 100);
  });

  test('a walker sealed in costs no flood, even while the goal is being built round', () => {
    const grid = roughGround();
    const [door, ...walls] = grid.around(0).slice(1);
    for (const cell of [door, ...walls]) grid.setCost(cell, Infinity);
    const planner = new DStarLite(grid, grid.size - 1);
    for (let cost = 1; cost < 5; cost++) {
      grid.setCost(grid.size - 1, cost);
      const looks = looksOf(grid, () => expect(planner.routeFrom(0)).toEqual(UNREACHABLE));
      expect(looks).toBeLessThan(grid.size / 10);
    }
    grid.setCost(door, 1);
    expect(planner.routeFrom(0).status).toBe('found');
  });
});
