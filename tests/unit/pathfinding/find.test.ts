import { describe, expect, test } from 'vitest';
import { Grid, Pathfinder } from '../../../src/pathfinding/index.ts';
import { draw, forRandomCases, openCell, randomSketch } from '../../support/maps.ts';
import { bellmanFord, edgesOf, sameCost, walk } from '../../support/oracle.ts';

const cornerToCorner = (grid: Grid) => new Pathfinder(grid).find(0, grid.size - 1);

describe('known answers', () => {
  test('the 10×10 grid takes 14 steps', () => {
    const grid = draw(
      `........../....3...../..#.3...../....3...#./........../
       ...#####../........../.......#../........../..........`,
      false,
    );
    const route = new Pathfinder(grid).find(grid.id(1, 1), grid.id(8, 8));
    expect([route.status, route.cost, route.nodes.length]).toEqual(['found', 14, 15]);
  });

  test('the 5×5 grid goes round its wall in 8 steps', () => {
    const grid = draw('.#.../.#.../.#.../...../.....', false);
    expect(new Pathfinder(grid).find(0, 2).nodes).toEqual([0, 5, 10, 15, 16, 17, 12, 7, 2]);
  });

  test('a step costs the cell that it enters', () => {
    expect(cornerToCorner(draw('131')).cost).toBe(4);
    expect(cornerToCorner(draw('1111/1121')).cost).toBeCloseTo(2 + Math.SQRT2, 12);
  });

  test('costs below 1 draw the route aside', () => {
    const costs = [1, 1, 1, 1, 1, 0.25, 0.25, 0.25, 0.25, 0.25];
    const grid = new Grid({ width: 5, height: 2, costs, diagonals: false });
    expect(new Pathfinder(grid).find(0, 4).cost).toBe(2.25);
  });

  test('a diagonal never cuts a corner, and no step wraps round an edge', () => {
    expect(cornerToCorner(draw('.#/..')).nodes).toEqual([0, 2, 3]);
    expect(cornerToCorner(draw('.#/#.'))).toEqual({
      status: 'unreachable',
      nodes: [],
      cost: Infinity,
    });
    expect(new Pathfinder(draw('.#./.#.')).find(2, 3).status).toBe('unreachable');
  });

  test('start equals goal', () => {
    expect(new Pathfinder(draw('5.')).find(0, 0)).toEqual({ status: 'found', nodes: [0], cost: 0 });
  });

  test('a partial route ends beside a goal on a wall', () => {
    const route = new Pathfinder(draw('..#')).find(0, 2, { partial: true });
    expect(route).toEqual({ status: 'partial', nodes: [0, 1], cost: 1 });
  });

  test("the same query gives the same route, and the result is the caller's", () => {
    const finder = new Pathfinder(new Grid({ width: 9, height: 9 }));
    const first = finder.find(0, 77);
    const copy = structuredClone(first);
    finder.find(80, 3);
    expect(first).toEqual(copy);
    expect(finder.find(0, 77)).toEqual(copy);
  });
});

test('through edits, every route matches Bellman-Ford and a fresh grid', () => {
  forRandomCases(300, (random) => {
    const map = randomSketch(random, 12);
    const grid = new Grid(map);
    const finder = new Pathfinder(grid);
    for (let round = 0; round < 6; round++) {
      const [start, goal] = [openCell(random, map), random.below(grid.size)];
      const edges = edgesOf(map);
      const best = bellmanFord(grid.size, edges, start);
      const route = finder.find(start, goal, { partial: true });
      const end = route.nodes.at(-1)!;
      const gap = (cell: number) =>
        ((cell % map.width) - (goal % map.width)) ** 2 +
        (Math.floor(cell / map.width) - Math.floor(goal / map.width)) ** 2;
      const reachable = [...best.keys()].filter((cell) => best[cell] < Infinity);
      const [nearest] = reachable.sort((a, b) => gap(a) - gap(b) || best[a] - best[b]);

      expect(route.status).toBe(best[goal] < Infinity ? 'found' : 'partial');
      expect([route.nodes[0], gap(end)]).toEqual([start, gap(nearest)]);
      expect(sameCost(route.cost, best[nearest])).toBe(true);
      expect(sameCost(walk(edges, route.nodes), route.cost)).toBe(true);
      expect(finder.find(start, goal)).toEqual(new Pathfinder(new Grid(map)).find(start, goal));

      const cell = random.below(grid.size);
      grid.setCost(cell, (map.costs[cell] = random.pick([0.25, 1, 4, Infinity])));
    }
  });
});
