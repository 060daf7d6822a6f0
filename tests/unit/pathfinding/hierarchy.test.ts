import { afterEach, describe, expect, test, vi } from 'vitest';
import { Hierarchy } from '../../../src/pathfinding/hierarchy/hierarchy.ts';
import { Region } from '../../../src/pathfinding/hierarchy/region.ts';
import { REGION_SIZE } from '../../../src/pathfinding/hierarchy/tiling.ts';
import { Grid, Pathfinder } from '../../../src/pathfinding/index.ts';
import {
  draw,
  forRandomCases,
  landscape,
  MIXED_GROUND,
  openCell,
  randomWorld,
  seeded,
} from '../../support/maps.ts';
import type { Random, Sketch } from '../../support/maps.ts';
import { bellmanFord, edgesAndExitsOf, sameCost, walk } from '../../support/oracle.ts';

const UNREACHABLE = { status: 'unreachable', nodes: [], cost: Infinity, approximate: true };

/** A random world with at least nine regions on each deck. */
function wideWorld(random: Random): ReturnType<typeof randomWorld> {
  for (;;) {
    const world = randomWorld(random, 3.5 * REGION_SIZE, random.next() < 0.5);
    if (Math.min(world.map.width, world.map.height) > 2 * REGION_SIZE) return world;
  }
}

function expectSoundRoutes(random: Random, map: Sketch, hierarchy: Hierarchy): void {
  const edges = edgesAndExitsOf(map);
  const start = openCell(random, map);
  const best = bellmanFord(map.costs.length, edges, start);
  for (let left = 8; left > 0; left--) {
    const goal = random.below(best.length);
    // These maps are small, so `find` alone would never search in a corridor.
    const route =
      left % 2
        ? hierarchy.find(start, goal)
        : { ...hierarchy.findInCorridor(start, goal), approximate: true };
    if (best[goal] === Infinity) {
      expect(route).toEqual(UNREACHABLE);
      continue;
    }
    expect([route.status, route.nodes[0], route.nodes.at(-1)]).toEqual(['found', start, goal]);
    const visited = new Set(route.nodes);
    const near = edges.filter(([from]) => visited.has(from));
    expect(walk(near, route.nodes)).toSatisfy((cost: number) => sameCost(cost, route.cost));
  }
}

/** Scattered walls, and discs of cheap and dear ground if `weighted`. */
function terrain(
  random: Random,
  weighted: boolean,
  diagonals = true,
  side = 8 * REGION_SIZE,
): Grid {
  const grid = new Grid({ width: side, height: side, diagonals });
  for (let left = weighted ? grid.size / 500 : 0; left > 0; left--) {
    const [x, y, radius] = [random.below(side), random.below(side), 3 + random.below(12)];
    const cost = random.pick([0.5, 3, 5]);
    for (let cell = 0; cell < grid.size; cell++) {
      const inside = ((cell % side) - x) ** 2 + (Math.floor(cell / side) - y) ** 2 <= radius ** 2;
      if (inside) grid.setCost(cell, cost);
    }
  }
  for (let left = grid.size / 10; left > 0; left--) grid.setCost(random.below(grid.size), Infinity);
  return grid;
}

afterEach(() => vi.restoreAllMocks());

describe('routes', () => {
  test('are legal, and found whenever Bellman-Ford finds one, through edits', () => {
    forRandomCases(6, (random) => {
      const world = wideWorld(random);
      const hierarchy = new Hierarchy(world.grid);
      for (let round = 0; round < 3; round++) {
        expectSoundRoutes(random, world.map, hierarchy);
        for (let left = random.pick([3, 30, 300]); left > 0; left--) world.edit();
      }
    });
  });

  test('are found on maps of any shape, thick with one-way cells', () => {
    forRandomCases(40, (random) => {
      const world = randomWorld(random, 2.5 * REGION_SIZE, random.next() < 0.5);
      const hierarchy = new Hierarchy(world.grid);
      for (let left = world.grid.size * random.next(); left > 0; left--) world.setOneWay();
      expectSoundRoutes(random, world.map, hierarchy);
    });
  });

  test('after edits and other queries are those of a fresh hierarchy', () => {
    forRandomCases(6, (random) => {
      const world = wideWorld(random);
      const hierarchy = new Hierarchy(world.grid);
      const query = () => [random.below(world.grid.size), random.below(world.grid.size)] as const;
      for (let left = 30; left > 0; left--) {
        world.edit();
        const ends = query();
        hierarchy.find(...ends);
        hierarchy.findInCorridor(...ends);
      }
      const fresh = new Hierarchy(world.grid);
      for (const ends of Array.from({ length: 20 }, query)) {
        expect(hierarchy.find(...ends)).toEqual(fresh.find(...ends));
        expect(hierarchy.findInCorridor(...ends)).toEqual(fresh.findInCorridor(...ends));
      }
    });
  });

  test.each([
    { weighted: false, diagonals: true },
    { weighted: true, diagonals: true },
    { weighted: true, diagonals: false },
  ])('cost under 1.5% more than the cheapest, on average: %o', ({ weighted, diagonals }) => {
    const random = seeded(7);
    const grid = terrain(random, weighted, diagonals);
    const [hierarchy, finder] = [new Hierarchy(grid), new Pathfinder(grid)];
    for (const span of [8, 30, 100]) {
      const ratios: number[] = [];
      while (ratios.length < 30) {
        const [x, y] = [random.below(grid.width - span), random.below(grid.height - span)];
        const [start, goal] = [grid.id(x, y), grid.id(x + span, y + random.below(span))];
        const { cost } = finder.find(start, goal);
        if (cost < Infinity) ratios.push(hierarchy.findInCorridor(start, goal).cost / cost);
      }
      expect(ratios.reduce((a, b) => a + b) / ratios.length).toBeLessThan(1.015);
    }
  });
});

test.each([
  [24, 40],
  [70, 25],
  [150, 3],
])('every route on maps of up to %i cells a side is searched exactly', (side, runs) => {
  forRandomCases(runs, (random) => {
    const map = {
      ...landscape(random, side, random.pick(MIXED_GROUND)),
      diagonals: random.next() < 0.7,
    };
    const hierarchy = new Hierarchy(new Grid(map));
    const start = random.below(map.costs.length);
    const best = bellmanFord(map.costs.length, edgesAndExitsOf(map), start);
    for (let left = 20; left > 0; left--) {
      const goal = openCell(random, { costs: best });
      expect(hierarchy.find(start, goal).cost).toBeLessThanOrEqual(best[goal] * (1 + 1e-10));
    }
  });
});

test('every route across a map too wide for an exact search is within a tenth of the cheapest', () => {
  const random = seeded(11);
  const grid = terrain(random, true, true, 20 * REGION_SIZE);
  const hierarchy = new Hierarchy(grid);
  const start = grid.id(2, 2);
  const field = new Pathfinder(grid).field(start);
  const far = field.cells().filter((cell) => cell % grid.width > 13 * REGION_SIZE);
  for (let left = 40; left > 0; left--) {
    const goal = random.pick(far);
    expect(hierarchy.find(start, goal).cost / field.costTo(goal)).toBeLessThan(1.1);
  }
});

test('a short route takes the road that lies beside a gate, behind dear ground', () => {
  // Both roads cross each border in one opening, whose gate is on the road that is cut.
  const grid = new Grid({ width: 8 * REGION_SIZE, height: REGION_SIZE * 2 });
  for (let x = 0; x < grid.width; x++) {
    for (let y = 0; y < grid.height; y++)
      grid.setCost(grid.id(x, y), y < REGION_SIZE ? 9 : y === 24 ? 2 : Infinity);
    grid.setCost(grid.id(x, 0), 1);
    if (x % REGION_SIZE === 0) grid.setCost(grid.id(x, 8), 1);
  }
  for (const x of [0, grid.width - 1]) for (let y = 0; y <= 24; y++) grid.setCost(grid.id(x, y), 1);
  const ends = [grid.id(0, 12), grid.id(grid.width - 1, 12)] as const;
  const hierarchy = new Hierarchy(grid);
  const least = new Pathfinder(grid).find(...ends).cost;
  expect(hierarchy.findInCorridor(...ends).cost).toBeGreaterThan(1.5 * least);
  expect(hierarchy.find(...ends).cost).toBeCloseTo(least);
});

describe('an edit rebuilds', () => {
  test.each([
    ['one region from inside it', REGION_SIZE + 1, REGION_SIZE + 1, 1],
    ['two from their border', 2 * REGION_SIZE, REGION_SIZE + 5, 2],
    ['four from their corner', 2 * REGION_SIZE, 2 * REGION_SIZE, 4],
  ])('%s', (_, x, y, count) => {
    const grid = new Grid({ width: 6 * REGION_SIZE, height: 6 * REGION_SIZE });
    // With the goal walled off, the search comes to every region.
    for (const cell of grid.around(grid.size - 1).slice(1)) grid.setCost(cell, Infinity);
    const hierarchy = new Hierarchy(grid);
    const findLegsFrom = vi.spyOn(Region.prototype, 'findLegsFrom');
    grid.setCost(grid.id(x, y), Infinity);
    hierarchy.find(0, grid.size - 1);
    expect(new Set(findLegsFrom.mock.contexts).size).toBe(count);
    findLegsFrom.mockClear();
    hierarchy.find(0, grid.size - 1);
    expect(findLegsFrom).not.toHaveBeenCalled();
  });

  test('everything, after more edits than the journal holds', () => {
    const grid = new Grid({ width: 5 * REGION_SIZE, height: 1 });
    grid.setCost(2.5 * REGION_SIZE, Infinity);
    const hierarchy = new Hierarchy(grid);
    grid.setCost(2.5 * REGION_SIZE, 1);
    for (let i = 0; i < 5000; i++) grid.setCost(0, 2 + (i % 2));
    expect(hierarchy.find(0, grid.size - 1).cost).toBe(grid.size - 1);
  });
});

describe('known answers', () => {
  test('a one-way diagonal lane is followed over the corners of regions, and never back', () => {
    const side = 3 * REGION_SIZE;
    const grid = new Grid({ width: side, height: side });
    for (let cell = 0; cell < grid.size; cell++) {
      const { x, y } = grid.position(cell);
      if (Math.abs(x - y) > 1) grid.setCost(cell, Infinity);
      else grid.setOneWay(cell, x === y ? 'east' : 'south');
    }
    const hierarchy = new Hierarchy(grid);
    expect(hierarchy.find(0, grid.size - 1).nodes).toHaveLength(side);
    expect(hierarchy.find(grid.size - 1, 0)).toEqual(UNREACHABLE);
  });

  test.each([
    ['north', 0, 2],
    ['south', 2, 0],
  ] as const)('a border that can only be walked %s is not one opening', (heading, row, farRow) => {
    // A lane leads east to the border. Its gate must not lie down the border, with no way back.
    const grid = new Grid({ width: 3 * REGION_SIZE, height: 3 });
    for (let x = 0; x < grid.width; x++) {
      if (x !== REGION_SIZE) for (const y of [1, row]) grid.setCost(grid.id(x, y), Infinity);
    }
    grid.setOneWay(grid.id(REGION_SIZE, 1), heading);
    const route = new Hierarchy(grid).find(grid.id(0, farRow), grid.id(grid.width - 1, farRow));
    expect(route.cost).toBe(grid.width - 1);
  });

  test('a link that ends in a wall leads nowhere', () => {
    const grid = new Grid({ width: 1, height: 1, decks: 3 });
    grid.setLink(0, 1, 2);
    grid.setLink(1, 2, 0);
    const hierarchy = new Hierarchy(grid);
    expect(hierarchy.find(0, 2)).toMatchObject({ nodes: [0, 1, 2], cost: 2 });
    grid.setCost(1, Infinity);
    expect(hierarchy.find(0, 2)).toEqual(UNREACHABLE);
  });

  test('a start on its goal is there, wall or not; any other wall is left but never entered', () => {
    const hierarchy = new Hierarchy(draw('.#'));
    const there = { status: 'found', nodes: [1], cost: 0, approximate: true };
    expect(hierarchy.find(1, 1)).toEqual(there);
    expect(hierarchy.find(0, 1)).toEqual(UNREACHABLE);
    expect(hierarchy.find(1, 0)).toMatchObject({ nodes: [1, 0], cost: 1 });
  });

  test('an ID outside the map is an error', () => {
    const hierarchy = new Hierarchy(draw('..'));
    expect(() => hierarchy.find(-1, 0)).toThrow('Start must be a whole number from 0 to 1, not -1');
    expect(() => hierarchy.find(0, 2)).toThrow('Goal must be a whole number from 0 to 1, not 2');
  });
});
