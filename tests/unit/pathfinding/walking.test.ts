// Lines on exotic grids, lines that start where a body is, and following them.
import { expect, test } from 'vitest';
import {
  Follower,
  Grid,
  Pathfinder,
  smoothPath,
  type LinePoint,
} from '../../../src/pathfinding/index.ts';
import { clearanceAlong, lengthOf, segmentsOf } from '../../support/geometry.ts';
import {
  draw,
  forRandomCases,
  openCell,
  randomSketch,
  randomWorld,
  ROOMY,
  type Sketch,
} from '../../support/maps.ts';
import { bodyCosts } from '../../support/oracle.ts';

/** The cells under a line, sampled finely enough to see every side that it crosses. */
function cellsAlong({ width, height }: Sketch, line: LinePoint[]) {
  return segmentsOf(line)
    .filter(([a, b]) => a.deck === b.deck && !b.teleported)
    .map(([a, b]) => {
      const samples = 1 + Math.ceil(401 * lengthOf([a, b]));
      const cells = Array.from({ length: samples + 1 }, (_, i) => {
        const share = Math.min(1, (i + Math.PI / 10) / samples);
        const [x, y] = [a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)].map(Math.floor);
        return ((a.deck ?? 0) * height + y) * width + x;
      });
      return cells.filter((cell, i) => cell !== cells[i - 1]);
    });
}

test('a line enters no wall, crosses just the edges that its route does, and fits its body', () => {
  forRandomCases(500, (random) => {
    const { map, grid } = randomWorld(random, 12, true, random.next() < 0.7 ? ROOMY : undefined);
    const size = random.pick([1, 1, 2]);
    const costs = bodyCosts(map, size);
    const start = openCell(random, { costs });
    if (costs[start] === Infinity) return;
    const route = new Pathfinder(grid).find(start, openCell(random, { costs }), {
      size,
      partial: true,
    });
    const line = smoothPath(grid, route, { size });
    const runs = cellsAlong(map, line);
    expect(runs.flat().filter((cell) => costs[cell] === Infinity)).toEqual([]);

    const body = size === 1 ? [0] : [0, 1, map.width, map.width + 1];
    const edgesOn = (cells: number[]) =>
      cells
        .slice(1)
        .flatMap((to, i) =>
          body
            .map((part) => `${cells[i] + part},${to + part}`)
            .filter((key) => map.edges?.get(key)),
        );
    const walked = route.nodes.slice(1).flatMap((to, i) => edgesOn([route.nodes[i], to]));
    const isRidden = (key: string) => map.links?.has(key) || (size > 1 && map.links?.size);
    const crossed = runs.flatMap(edgesOn);
    expect(crossed.filter((key) => !walked.includes(key))).toEqual([]);
    expect(walked.filter((key) => !crossed.includes(key) && !isRidden(key))).toEqual([]);
    if (map.corners !== 'avoid' || grid.decks > 1) return;
    for (const [a, b] of segmentsOf(line).filter(([, to]) => !to.teleported)) {
      expect(clearanceAlong({ ...map, costs }, [a, b])).toBeGreaterThanOrEqual(0.3 - 1e-9);
    }
  });
});

test('a line keeps its radius from the end of a thin wall', () => {
  const grid = new Grid({ width: 6, height: 3 });
  for (const y of [0, 1]) grid.setEdge({ x: 2, y }, { x: 3, y }, Infinity);
  const follower = new Follower(smoothPath(grid, new Pathfinder(grid).find(0, 5), { radius: 0.4 }));
  const gaps = Array.from({ length: 900 }, () => {
    const { x, y } = follower.advance(0.01).position;
    return Math.hypot(x - 3, Math.max(0, y - 2));
  });
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.4 - 1e-9);
});

test('a reroute in mid-walk starts where the body is, keeps its clearance, and never steps back', () => {
  let reroutes = 0;
  forRandomCases(800, (random) => {
    const map = randomSketch(random, 16);
    const grid = new Grid(map);
    const finder = new Pathfinder(grid);
    const goal = openCell(random, map);
    const before = smoothPath(grid, finder.find(openCell(random, map), goal, { partial: true }));
    const from = new Follower(before).advance(random.next() * lengthOf(before)).position;
    const cell = { x: Math.floor(from.x), y: Math.floor(from.y) };
    const route = finder.find(cell, random.pick([goal, openCell(random, map)]), { partial: true });
    const line = smoothPath(grid, route, { from });
    expect(line[0]).toEqual(from);
    expect(clearanceAlong(map, line)).toBeGreaterThanOrEqual(0.3 - 1e-9);
    if (route.nodes.length < 2) return;
    reroutes++;
    const next = grid.position(route.nodes[1]);
    const isBehind = (aim: LinePoint) =>
      (aim.x - from.x) * (next.x - cell.x) + (aim.y - from.y) * (next.y - cell.y) < -1e-9;
    const isOnFirstCell = Math.floor(line[1].x) === cell.x && Math.floor(line[1].y) === cell.y;
    expect(isOnFirstCell && isBehind(line[1])).toBe(false);
  });
  expect(reroutes).toBeGreaterThan(500);
});

test('from may be further along the route, or one step before it', () => {
  const grid = draw('.....');
  const end = { x: 4.5, y: 0.5 };
  for (const x of [0.7, 1.2, 3.9]) {
    const from = { x, y: 0.4 };
    expect(smoothPath(grid, [1, 2, 3, 4], { from })).toEqual([from, end]);
  }
});

test('a follower goes the same way in any slices, and jumps at a teleporter', () => {
  const grid = draw('..#./###.');
  grid.setLink(1, 3, 5);
  const line = smoothPath(grid, new Pathfinder(grid).find(0, 7));
  expect(line[2]).toEqual({ x: 3.5, y: 0.5, teleported: true });
  const follower = new Follower(line);
  expect(follower.advance(0.25)).toEqual({
    position: { x: 0.75, y: 0.5 },
    heading: 0,
    arrived: false,
  });
  const later = follower.advance(1.25);
  expect(later).toEqual({ position: { x: 3.5, y: 1 }, heading: Math.PI / 2, arrived: false });
  expect(new Follower(line).advance(1.5)).toEqual(later);
  const end = { position: { x: 3.5, y: 1.5 }, heading: Math.PI / 2, arrived: true };
  expect([follower.advance(Infinity), follower.advance(0)]).toEqual([end, end]);
});
