import { expect, test, vi } from 'vitest';
import { Grid, Pathfinder, smoothPath, type Point } from '../../../src/pathfinding/index.ts';
import { LineOfSight } from '../../../src/pathfinding/smoothing/line-of-sight.ts';
import {
  centres,
  clearanceAlong,
  costAlong,
  lengthOf,
  lengthsInside,
  runsAlongCostEdge,
  segmentsOf,
} from '../../support/geometry.ts';
import {
  draw,
  forRandomCases,
  openCell,
  randomSketch,
  randomWorld,
  sketch,
  type Sketch,
} from '../../support/maps.ts';
import { randomRules, ruledCosts } from '../../support/rules.ts';

function smoothed(map: Sketch, start: number, goal: number, radius = 0.3) {
  const grid = new Grid(map);
  return smoothPath(grid, new Pathfinder(grid).find(start, goal).nodes, { radius });
}

test.each([true, false])('open ground gives one straight line (diagonals: %s)', (diagonals) => {
  expect(smoothed(sketch('......./......./.......', diagonals), 0, 20)).toEqual([
    { x: 0.5, y: 0.5 },
    { x: 6.5, y: 2.5 },
  ]);
});

test('the line goes round a corner, at its radius', () => {
  const map = sketch('.#/..');
  const line = smoothed(map, 0, 3);
  expect(clearanceAlong(map, line)).toBeGreaterThanOrEqual(0.3);
  expect(lengthOf(line)).toBeLessThan(2);
});

test('a body of no width does not slip between two corners', () => {
  expect(lengthOf(smoothed(sketch('..../..#./.#../....'), 5, 10, 0))).toBeGreaterThan(
    2 + Math.SQRT2,
  );
});

test('the line stays out of dear ground', () => {
  const map = sketch('111/191/111');
  expect(lengthsInside(map, smoothed(map, 3, 5))[4]).toBe(0);
});

test('the line stays in a tube that bends', () => {
  const map = sketch('111112/222212/222212/222212/222211');
  const inside = lengthsInside(map, smoothed(map, 0, 29));
  expect(inside.filter((length, cell) => length > 0 && map.costs[cell] === 2)).toEqual([]);
});

test('no route gives no line, and one cell one point', () => {
  expect(smoothed(sketch('.#.'), 0, 2)).toEqual([]);
  expect(smoothed(sketch('.#.'), 2, 2)).toEqual([{ x: 2.5, y: 0.5 }]);
});

test.each([-0.1, 0.6, NaN])('a radius of %s is refused by name', (radius) => {
  expect(() => smoothPath(draw('..'), [0, 1], { radius })).toThrow(`not ${radius}`);
});

test('any line keeps its ends and its radius, and costs no more than the route', () => {
  forRandomCases(1000, (random) => {
    const map = randomSketch(random, 16);
    const grid = new Grid(map);
    const radius = random.pick([0, 0.1, 0.3, 0.48, 0.5]);
    const [start, goal] = [openCell(random, map), openCell(random, map)];
    const { nodes } = new Pathfinder(grid).find(start, goal, { partial: true });
    const raw = centres(map, nodes);
    const line = smoothPath(grid, nodes, { radius });

    expect([line[0], line.at(-1)]).toEqual([raw[0], raw.at(-1)]);
    expect(clearanceAlong(map, line)).toBeGreaterThanOrEqual(radius - 1e-9);
    expect(costAlong(map, line)).toBeLessThanOrEqual(costAlong(map, raw) * (1 + 1e-10));
  });
});

test('no line runs along the edge between two costs', () => {
  forRandomCases(1500, (random) => {
    const map = randomSketch(
      random,
      12,
      random.pick([
        [1, 1, 3],
        [1, 1, 1, 9, Infinity],
        [1, 2],
      ]),
    );
    const line = smoothed(map, openCell(random, map), openCell(random, map), random.pick([0, 0.3]));
    expect(runsAlongCostEdge(map, line)).toBe(false);
  });
});

test('a line steps off a wall, and is smooth from there', () => {
  expect(smoothed(sketch('##.../#..../##...'), 5, 9)).toEqual(centres({ width: 5 }, [5, 6, 9]));
});

test.each<[string, (grid: Grid) => void]>([
  ['a wall on it', (grid) => grid.setCost(4, Infinity)],
  ['a wall on its goal', (grid) => grid.setCost(11, Infinity)],
  ['a wall on a corner that it passes', (grid) => grid.setCost(1, Infinity)],
  ['a one-way cell against it', (grid) => grid.setOneWay(4, 'west')],
  ['its link closed', (grid) => grid.setLink(5, 11, Infinity)],
])('a route is refused once it has %s', (_, edit) => {
  const grid = new Grid({ width: 3, height: 2, decks: 2 });
  grid.setLink(5, 11, 1);
  const nodes = [0, 4, 5, 11];
  expect(smoothPath(grid, nodes).at(-1)).toEqual({ x: 2.5, y: 1.5, deck: 1 });
  expect(() => smoothPath(grid, nodes, { blocked: [4] })).toThrow('Cells 0 and 4');
  edit(grid);
  expect(() => smoothPath(grid, nodes)).toThrow('Find the route again');
});

test('cells that are no route are refused', () => {
  expect(() => smoothPath(draw('....'), [0, 1, 3])).toThrow('Cells 1 and 3');
});

test("a line keeps to its decks, its one-way cells and its request's rules", () => {
  const wind = { east: ['x', 1], west: ['x', -1], south: ['y', 1], north: ['y', -1] } as const;
  forRandomCases(600, (random) => {
    const { map, grid } = randomWorld(random, 12);
    const rules = randomRules(random, map);
    const costs = ruledCosts(map, rules);
    const [start, goal] = [openCell(random, { costs }), openCell(random, { costs })];
    const { nodes } = new Pathfinder(grid).find(start, goal, { ...rules, partial: true });
    const line = smoothPath(grid, nodes, { ...rules, radius: 0.3 });
    const raw = nodes
      .map((cell) => grid.position(cell))
      .map(({ x, y, deck }) => ({ x: x + 0.5, y: y + 0.5, ...(grid.decks > 1 && { deck }) }));
    const rides = (points: Point[]) => segmentsOf(points).filter(([a, b]) => a.deck !== b.deck);
    expect([line[0], rides(line), line.at(-1)]).toEqual([raw[0], rides(raw), raw.at(-1)]);

    const area = map.width * map.height;
    const legs = (points: Point[]) =>
      segmentsOf(points)
        .filter(([a, b]) => a.deck === b.deck)
        .map(([a, b]) => {
          const first = (a.deck ?? 0) * area;
          return { a, b, first, deck: { ...map, costs: costs.slice(first, first + area) } };
        });
    const total = (points: Point[]) =>
      legs(points).reduce((sum, { a, b, deck }) => sum + costAlong(deck, [a, b]), 0);
    expect(total(line)).toBeLessThanOrEqual(total(raw) * (1 + 1e-10));
    for (const { a, b, first, deck } of legs(line)) {
      expect(clearanceAlong(deck, [a, b])).toBeGreaterThanOrEqual(0.3 - 1e-9);
      const against = lengthsInside(deck, [a, b]).filter((inside, cell) => {
        const heading = map.oneWay?.get(first + cell);
        const [axis, sign] = wind[heading ?? 'east'];
        return inside > 0 && heading && (b[axis] - a[axis]) * sign < 0;
      });
      expect(against).toEqual([]);
    }
  });
});

test.each([
  ['open ground', () => 1],
  [
    'a slalom',
    (x: number, y: number) => (x % 9 === 4 && (y === 1 || y === (x % 2) * 2) ? Infinity : 1),
  ],
])('over %s, the length of line examined grows in step with the route', (_, costAt) => {
  const work = (width: number) => {
    const costs = Array.from({ length: 3 * width }, (_, i) =>
      costAt(i % width, Math.floor(i / width)),
    );
    const allows = vi.spyOn(LineOfSight.prototype, 'allows');
    smoothed({ width, height: 3, costs, diagonals: true }, 0, 3 * width - 1);
    const examined = allows.mock.calls.reduce((sum, [from, to]) => sum + lengthOf([from, to]), 0);
    allows.mockRestore();
    return examined;
  };
  expect(work(8064) / work(504)).toBeLessThan(16 * 1.25);
});
