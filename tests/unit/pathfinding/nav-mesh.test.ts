import { describe, expect, it } from 'vitest';
import { Grid } from '../../../src/pathfinding/grid/grid.ts';
import { funnel } from '../../../src/pathfinding/navmesh/funnel.ts';
import { NavMesh } from '../../../src/pathfinding/navmesh/nav-mesh.ts';
import { Pathfinder, type Point } from '../../../src/pathfinding/index.ts';
import { centres, lengthOf, runsAlongCostEdge, segmentsOf } from '../../support/geometry.ts';
import {
  draw,
  forRandomCases,
  gridOf,
  landscape,
  MIXED_GROUND,
  openCell,
  randomSketch,
  randomWorld,
  type Random,
  type Sketch,
} from '../../support/maps.ts';
import { bellmanFord, edgesAndExitsOf, type Edge } from '../../support/oracle.ts';

const at = (x: number, y: number, deck?: number): Point =>
  deck === undefined ? { x, y } : { x, y, deck };

const find = (drawing: string, from: Point, to: Point) => new NavMesh(draw(drawing)).find(from, to);

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

function cellsTouching({ width, height }: Sketch, { x, y, deck = 0 }: Point): number[] {
  const near = (value: number, limit: number) =>
    [Math.ceil(value) - 1, Math.floor(value)].filter((i) => i >= 0 && i < limit);
  return near(y, height).flatMap((row) =>
    near(x, width).map((column) => (deck * height + row) * width + column),
  );
}

/** Cuts a segment at every grid line, and prices each piece at its midpoint. */
function priceOf(map: Sketch, a: Point, b: Point): number {
  if (a.deck !== b.deck) {
    expect([a.x, a.y, b.x, b.y].map((value) => value % 1)).toEqual([0.5, 0.5, 0.5, 0.5]);
    return map.links?.get(`${cellsTouching(map, a)[0]},${cellsTouching(map, b)[0]}`) ?? Infinity;
  }
  const along = (t: number) => at(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), a.deck);
  const cuts = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const [low, high] = [Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis])];
    for (let i = Math.floor(low) + 1; i < high; i++) cuts.push((i - a[axis]) / (b[axis] - a[axis]));
  }
  cuts.sort((s, t) => s - t);
  let sum = 0;
  for (let i = 1; i < cuts.length; i++) {
    if (i > 1 && isPinch(map, along(cuts[i - 1]))) return Infinity;
    if (cuts[i] - cuts[i - 1] < 1e-12) continue;
    const cells = cellsTouching(map, along((cuts[i - 1] + cuts[i]) / 2));
    sum += (cuts[i] - cuts[i - 1]) * Math.min(...cells.map((cell) => map.costs[cell]));
  }
  return sum && sum * lengthOf([a, b]);
}

function isPinch(map: Sketch, { x, y, deck }: Point): boolean {
  const corner = at(Math.round(x), Math.round(y), deck);
  if (Math.hypot(x - corner.x, y - corner.y) > 1e-9) return false;
  const cells = cellsTouching(map, corner);
  const walls = cells.map((cell) => Number(map.costs[cell] === Infinity)).join('');
  return walls === '1001' || walls === '0110';
}

/** The shortest line bends only at corners, so try them all. */
function shortest(map: Sketch, from: Point, to: Point): number {
  const points = [from, to];
  for (let y = 1; y < map.height; y++) {
    for (let x = 1; x < map.width; x++) {
      const walls = cellsTouching(map, at(x, y)).filter((cell) => map.costs[cell] === Infinity);
      if (walls.length === 1) points.push(at(x, y));
    }
  }
  const edges = points.flatMap((a, i) => points.map((b, j): Edge => [i, j, priceOf(map, a, b)]));
  return bellmanFord(points.length, edges, 0)[1];
}

/** Corners, edges, centres, tenths (which round badly) and anywhere else. */
function randomPoint(random: Random, { width, height, decks = 1 }: Sketch): Point {
  const parts = random.pick([1, 2, 2, 10, 2 ** 20]);
  const [x, y] = [width, height].map((limit) => random.below(limit * parts + 1) / parts);
  return at(x, y, decks > 1 ? random.below(decks) : undefined);
}

/** Walls in blocks and costs in discs, which make larger polygons than noise does. */
function patchySketch(random: Random, side: number, mix: number[]): Sketch {
  const costs = Array.from({ length: side * side }, () => 1);
  for (let left = side / 3; left > 0; left--) {
    const [x, y, radius] = [random.below(side), random.below(side), 1 + random.below(side / 6)];
    const cost = random.pick(mix);
    for (let cell = 0; cell < costs.length; cell++) {
      const [dx, dy] = [Math.abs((cell % side) - x), Math.abs(Math.floor(cell / side) - y)];
      if ((cost < Infinity ? Math.hypot(dx, dy) : Math.max(dx, dy)) < radius) costs[cell] = cost;
    }
  }
  return { width: side, height: side, costs, diagonals: true };
}

function expectSound(map: Sketch, mesh: NavMesh, from: Point, to: Point): void {
  const open = (point: Point) => cellsTouching(map, point).filter((c) => map.costs[c] < Infinity);
  const source = map.costs.length;
  const isInWall = open(from).length === 0;
  const firsts = isInWall ? cellsTouching(map, from) : open(from);
  const edges = [...firsts.map((cell): Edge => [source, cell, 0]), ...edgesAndExitsOf(map)];
  const best = bellmanFord(source + 1, edges, source);
  const { status, line, cost } = mesh.find(from, to);
  if (isInWall && line.length === 1) return expect([from, cost]).toEqual([to, 0]);
  expect(status).toBe(open(to).some((cell) => best[cell] < Infinity) ? 'found' : 'unreachable');
  if (status === 'unreachable') return;
  expect([line[0], line.at(-1)]).toStrictEqual([from, to]);
  expect(line.slice(1, -1).filter((bend) => isPinch(map, bend))).toEqual([]);
  const isLeavingWall = (a: Point, b: Point) =>
    a.deck === b.deck &&
    a === line[0] &&
    isInWall &&
    Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= 1;
  const price = segmentsOf(line).reduce(
    (sum, [a, b]) => sum + (isLeavingWall(a, b) ? 0 : priceOf(map, a, b)),
    0,
  );
  expect(price).toBeLessThan(Infinity);
  expect(cost).toBeCloseTo(price, 7);
}

describe('NavMesh', () => {
  it('crosses open ground in one straight line, however many polygons lie under it', () => {
    const mesh = new NavMesh(new Grid({ width: 400, height: 300 }));
    const { line, cost } = mesh.find(at(0, 0), at(400, 300));
    expect(line).toStrictEqual([at(0, 0), at(400, 300)]);
    expect(cost).toBeCloseTo(500);
  });

  it('bends at the corners of a wall', () => {
    expect(find('...../.###./.###./.###./.....', at(0.5, 2), at(4.5, 2))).toEqual({
      status: 'found',
      line: [at(0.5, 2), at(1, 1), at(4, 1), at(4.5, 2)],
      cost: expect.closeTo(3 + Math.sqrt(5)),
      approximate: true,
    });
  });

  it('does not slip between walls that touch at a corner, but may start or end there', () => {
    expect(find('.#/#.', at(0.5, 0.5), at(1.5, 1.5))).toEqual({
      status: 'unreachable',
      line: [],
      cost: Infinity,
      approximate: true,
    });
    expect(find('.#/#.', at(1, 1), at(0, 0)).cost).toBeCloseTo(Math.SQRT2);
    expect(find('.#/#.', at(2, 2), at(1, 1)).cost).toBeCloseTo(Math.SQRT2);
  });

  it('goes round such a corner to a goal a hair beyond it', () => {
    const { cost } = find('..../..#./.#../....', at(1.5, 1.5), at(2 + 2 ** -51, 2 + 2 ** -51));
    expect(cost).toBeCloseTo(Math.SQRT1_2 + 3);
  });

  it('answers a start that is the goal with one point, even in a wall', () => {
    expect(find('.#', at(1, 0.5), at(1, 0.5))).toMatchObject({ line: [at(1, 0.5)], cost: 0 });
    expect(find('.#', at(1.5, 0.5), at(1.5, 0.5)).line).toEqual([at(1.5, 0.5)]);
  });

  it('skirts dear ground, just inside the cheaper side of its edge', () => {
    const { line, cost } = find('...../.999./.999./.999./.....', at(0.5, 2), at(4.5, 2));
    expect(line).toEqual([at(0.5, 2), at(1, 1), at(2.5, 1 - 1e-6), at(4, 1), at(4.5, 2)]);
    expect(cost).toBeCloseTo(3 + Math.sqrt(5));
  });

  it('goes out of its way for cheap ground', () => {
    const { line, cost } = find('......../44444444/44444444', at(0, 3), at(8, 3));
    expect(line).toEqual([at(0, 3), at(0, 1), at(4, 1 - 1e-6), at(8, 1), at(8, 3)]);
    expect(cost).toBeCloseTo(24);
  });

  it('rides links that are quicker than walking, and only in their open direction', () => {
    const grid = new Grid({ width: 40, height: 1, decks: 2 });
    grid.setLink(grid.id(0, 0, 0), grid.id(0, 0, 1), 1, Infinity);
    grid.setLink(grid.id(1, 0, 1), grid.id(39, 0, 0), 2, Infinity);
    const mesh = new NavMesh(grid);
    expect(mesh.find(at(10.5, 0.5), at(39.5, 0.5))).toMatchObject({
      line: [at(10.5, 0.5, 0), at(0.5, 0.5, 0), at(0.5, 0.5, 1), at(1.5, 0.5, 1), at(39.5, 0.5, 0)],
      cost: expect.closeTo(14),
    });
    expect(mesh.find(at(39.5, 0.5), at(0.5, 0.5)).cost).toBeCloseTo(39);
  });

  it('reaches what the grid reaches, by a legal line at its true cost, through edits', () => {
    forRandomCases(120, (random) => {
      const { map } = randomWorld(random, 10);
      Object.assign(map, { diagonals: true, oneWay: undefined });
      const grid = gridOf(map);
      const mesh = new NavMesh(grid);
      for (let round = 0; round < 8; round++) {
        expectSound(map, mesh, randomPoint(random, map), randomPoint(random, map));
        const cell = random.below(grid.size);
        grid.setCost(cell, (map.costs[cell] = random.pick([0.25, 1, Infinity])));
      }
    });
  });

  it('is as sound over large polygons', () => {
    forRandomCases(15, (random) => {
      const map = patchySketch(random, 24, random.pick([[Infinity], [0.5, 3, Infinity]]));
      const mesh = new NavMesh(new Grid(map));
      for (let round = 0; round < 8; round++) {
        expectSound(map, mesh, randomPoint(random, map), randomPoint(random, map));
      }
    });
  });

  it('stays within 0.5% of the shortest line on average', () => {
    const ratios: number[] = [];
    forRandomCases(100, (random) => {
      const noisy = { ...randomSketch(random, 10, [1, 1, 1, 1, 1, Infinity]), diagonals: true };
      const map = random.pick([noisy, patchySketch(random, 24, [Infinity])]);
      const [from, to] = [randomPoint(random, map), randomPoint(random, map)];
      if (cellsTouching(map, from).every((cell) => map.costs[cell] === Infinity)) return;
      const { cost } = new NavMesh(new Grid(map)).find(from, to);
      if (cost > 0 && cost < Infinity) ratios.push(cost / shortest(map, from, to));
    });
    expect(Math.min(...ratios)).toBeCloseTo(1, 9);
    expect(mean(ratios)).toBeLessThan(1.005);
  });

  it('costs less than the best grid route on average, on weighted ground', () => {
    const ratios: number[] = [];
    forRandomCases(10, (random) => {
      const map = patchySketch(random, 48, [0.5, 3, 5]);
      const mesh = new NavMesh(new Grid(map));
      const best = bellmanFord(48 * 48, edgesAndExitsOf(map), 0);
      for (let round = 0; round < 20; round++) {
        const [x, y] = [16 + random.below(32), random.below(48)];
        ratios.push(mesh.find(at(0.5, 0.5), at(x + 0.5, y + 0.5)).cost / best[y * 48 + x]);
      }
    });
    expect(mean(ratios)).toBeLessThan(0.98);
    expect(Math.max(...ratios)).toBeLessThan(1.15);
  });

  it('goes the short way round a wall, though a long portal lies across that way', () => {
    const grid = new Grid({ width: 8, height: 17 });
    for (const y of [8, 9, 10]) grid.setCost(grid.id(2, y), Infinity);
    grid.setCost(grid.id(4, 0), 2);
    for (const x of [1, 2, 3]) for (const y of [15, 16]) grid.setCost(grid.id(x, y), 9);
    expect(new NavMesh(grid).find(at(5.5, 11.5), at(1.5, 10.5)).cost).toBeCloseTo(4.24, 2);
  });

  it('is never a tenth dearer than the exact grid route, and keeps off the edges of dear ground', () => {
    forRandomCases(120, (random) => {
      const map = landscape(random, random.pick([12, 24, 24, 70]), random.pick(MIXED_GROUND));
      const grid = new Grid(map);
      const mesh = new NavMesh(grid);
      const start = openCell(random, map);
      const field = new Pathfinder(grid).field(start);
      for (let left = 8; left > 0; left--) {
        const route = centres(map, field.routeTo(random.pick(field.cells())).nodes);
        const price = segmentsOf(route).reduce((sum, [a, b]) => sum + priceOf(map, a, b), 0);
        const { line, cost } = mesh.find(route[0], route.at(-1)!);
        expect(cost).toBeLessThanOrEqual(1.1 * price);
        expect(runsAlongCostEdge(map, line)).toBe(false);
      }
    });
  });

  it('leaves a wall by the side that is best for the trip', () => {
    expect(find('.#..', at(1.25, 0.5), at(3.5, 0.5))).toMatchObject({
      line: [at(1.25, 0.5), at(2, 0.5), at(3.5, 0.5)],
      cost: 1.5,
    });
    expect(find('##.', at(0.5, 0.5), at(2.5, 0.5)).status).toBe('unreachable');
  });

  it('names a point that is not on the grid', () => {
    const mesh = new NavMesh(draw('.../...'));
    const bad = (point: Point) => () => mesh.find(at(0, 0), point);
    expect(bad(at(3.01, 0))).toThrow(RangeError);
    expect(bad(at(0, -1))).toThrow('Goal (0, -1) is not a point from (0, 0) to (3, 2)');
    expect(bad(at('1' as unknown as number, 0))).toThrow('("1", 0)');
    expect(bad(at(0, 0, 1))).toThrow('Deck must be a whole number from 0 to 0, not 1');
    expect(() => mesh.find(at(NaN, 0), at(0, 0))).toThrow('Start (NaN, 0)');
  });

  it('refuses a grid without diagonals, and one-way cells for as long as there are any', () => {
    expect(() => new NavMesh(draw('..', false))).toThrow('diagonals: false');
    const grid = draw('..');
    const mesh = new NavMesh(grid);
    const cross = () => mesh.find(at(0, 0), at(2, 0));
    grid.setOneWay(1, 'west');
    expect(() => new NavMesh(grid)).toThrow('one-way cells, and cell 1 is one');
    expect(cross).toThrow('one-way');
    expect(cross).toThrow('one-way');
    grid.setOneWay(1, undefined);
    expect(cross().cost).toBe(2);
  });
});

describe('funnel', () => {
  it('finds the shortest line down a chain of boxes', () => {
    forRandomCases(200, (random) => {
      // One box to a row, each overlapping the columns of the one above.
      const boxes = [{ left: 0, top: 0, right: 8, bottom: 1 }];
      while (boxes.length < 8) {
        const above = boxes[boxes.length - 1];
        const shared = above.left + random.below(above.right - above.left);
        const [left, right] = [random.below(shared + 1), shared + 1 + random.below(8 - shared)];
        boxes.push({ left, top: above.bottom, right, bottom: above.bottom + 1 });
      }
      const costs = boxes.flatMap(({ left, right }) =>
        Array.from({ length: 8 }, (_, x) => (x >= left && x < right ? 1 : Infinity)),
      );
      const map = { width: 8, height: 8, costs, diagonals: true };
      const from = at(random.below(17) / 2, random.below(3) / 2);
      const to = at(boxes[7].left + random.below(3) / 2, 7 + random.below(3) / 2);
      expect(lengthOf([from, ...funnel(from, boxes, to)])).toBeCloseTo(shortest(map, from, to), 9);
    });
  });
});
