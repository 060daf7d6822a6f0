// How much searching is done, counted in nodes and never timed.
import { afterEach, expect, test, vi } from 'vitest';
import { Dijkstra } from '../../../src/pathfinding/dijkstra/dijkstra.ts';
import { SearchTree } from '../../../src/pathfinding/dijkstra/search-tree.ts';
import { Grid, Pathfinder, type FindOptions } from '../../../src/pathfinding/index.ts';
import { JumpSpace } from '../../../src/pathfinding/jump-points/jump-space.ts';
import { forRandomCases, seeded } from '../../support/maps.ts';

afterEach(() => vi.restoreAllMocks());

function settledBy(work: () => void) {
  const spy = vi.spyOn(Dijkstra.prototype, 'settleNext').mockClear();
  work();
  return spy.mock.calls.length;
}

/** Counts the cells that a search runs through, too. */
function reachedBy(work: () => void) {
  const spy = vi.spyOn(SearchTree.prototype, 'reach').mockClear();
  work();
  return spy.mock.calls.length;
}

/** Two halls either side of a wall at x = 30, with a dear cell so that no method may jump. */
function halls(diagonals = true) {
  const grid = new Grid({ width: 60, height: 40, diagonals });
  for (let y = 0; y < 40; y++) grid.setCost(grid.id(30, y), Infinity);
  grid.setCost(grid.id(0, 39), 2);
  return grid;
}

test('an unreachable goal floods once, until a way opens', () => {
  const grid = halls();
  const finder = new Pathfinder(grid);
  const [start, goal, door] = [grid.id(27, 5), grid.id(50, 5), grid.id(30, 20)];
  expect(settledBy(() => finder.find(start, door))).toBe(0);
  expect(reachedBy(() => finder.find(start, goal))).toBeGreaterThan(1000);
  grid.setCost(7, Infinity);
  grid.setCost(7, 3);
  expect(settledBy(() => finder.find(0, goal + 1, { blocked: [1] }))).toBe(0);
  expect(settledBy(() => finder.findNearest(0, [goal, door]))).toBe(0);
  expect(settledBy(() => finder.find(start, goal, { partial: true }))).toBeLessThan(30);
  expect(finder.find(start, goal, { ignored: [door] }).status).toBe('found');
  grid.setCost(door, 1);
  expect(finder.find(start, goal).status).toBe('found');
});

test.each([
  ['the goal is ringed by blocked cells', 1],
  ['the nearest cells are inside the ring too', 3],
])('a partial route takes one flood when %s', (_, radius) => {
  const grid = new Grid({ width: 40, height: 40 });
  const goal = grid.id(34, 34);
  const ring = [...grid.costs.keys()].filter((cell) => {
    const { x, y } = grid.position(cell);
    return Math.max(Math.abs(x - 34), Math.abs(y - 34)) === radius;
  });
  for (const blocked of [ring, [goal, ...ring]]) {
    for (const algorithm of ['dijkstra', 'auto'] as const) {
      const find = () => new Pathfinder(grid).find(0, goal, { blocked, algorithm, partial: true });
      expect(settledBy(find)).toBeLessThanOrEqual(grid.size);
    }
  }
});

test('what is remembered of failures stays true through any edits', () => {
  forRandomCases(3, (random) => {
    const [width, height] = [170, 100];
    const isWall = (cell: number) =>
      (cell % width) % 17 === 16 || Math.floor(cell / width) % 20 === 19;
    const walls = Array.from({ length: width * height }, (_, cell) => cell).filter(isWall);
    const grid = new Grid({ width, height });
    for (const cell of walls) grid.setCost(cell, Infinity);
    const finder = new Pathfinder(grid);
    const opened: number[] = [];
    for (let round = 0; round < 150; round++) {
      const [start, goal] = [random.below(grid.size), random.below(grid.size)];
      expect(finder.find(start, goal, { algorithm: 'dijkstra' }).cost).toBe(
        finder.field(start).costTo(goal),
      );
      opened.push(random.pick(walls));
      grid.setCost(opened.at(-1)!, 1);
      if (round % 3 === 0)
        grid.setOneWay(random.pick(opened), random.pick(['east', 'north', undefined]));
      if (round % 5 === 0) grid.setCost(random.pick(opened), Infinity);
      // More edits than the journal holds.
      if (round === 100) for (let i = 0; i < 5000; i++) grid.setCost(0, 1 + (i % 2));
    }
  });
});

test('a start that is walled in floods nothing, on a prepared map too', () => {
  const grid = new Grid({ width: 400, height: 40 });
  grid.setCost(0, 0.1);
  const finder = new Pathfinder(grid);
  finder.prepare();
  for (let x = 2; x < 398; x += 5) {
    const start = grid.id(x, 20);
    for (const offset of [-400, -1, 1, 400]) grid.setCost(start + offset, Infinity);
    const goal = grid.id((x + 200) % 400, 5);
    expect(reachedBy(() => finder.find(start, goal))).toBeLessThan(5);
  }
});

test('starts that are shut in many large rooms never flood a prepared map', () => {
  const grid = new Grid({ width: 820, height: 30 });
  grid.setCost(0, 0.1);
  const finder = new Pathfinder(grid);
  finder.prepare();
  const rooms = Array.from({ length: 40 }, (_, i) => 1 + 20 * i);
  for (const left of rooms) {
    for (let i = 0; i < 19; i++) {
      for (const edge of [0, 18]) {
        grid.setCost({ x: left + i, y: 1 + edge }, Infinity);
        grid.setCost({ x: left + edge, y: 1 + i }, Infinity);
      }
    }
  }
  const floods = rooms.filter((left) => {
    const goal = { x: (left + 400) % 800, y: 28 };
    return reachedBy(() => finder.find({ x: left + 9, y: 10 }, goal)) > 2000;
  });
  expect(floods).toEqual([]);
});

test('a long prepared trip between two side rooms reaches fewer cells than a search from one end', () => {
  const random = seeded(1);
  const [width, height] = [1500, 40];
  const grid = new Grid({
    width,
    height,
    costs: Array.from({ length: width * height }, () => 1 + random.below(3)),
  });
  const [start, goal] = [400, 1100].map((x) => {
    for (let y = 0; y < 25; y++)
      for (const side of [-2, 2]) grid.setCost({ x: x + side, y }, Infinity);
    return { x, y: 0 };
  });
  const finder = new Pathfinder(grid);
  finder.prepare();
  // A budget, however large, keeps the search to one end.
  const [both, one] = [{}, { budget: 1e9 }].map((options) =>
    reachedBy(() => finder.find(start, goal, options)),
  );
  expect(both).toBeLessThan(0.75 * one);
});

test('a short trip on a new grid works out the moves of few cells', () => {
  const grid = new Grid({ width: 64, height: 64 });
  new Pathfinder(grid).find({ x: 20, y: 20 }, { x: 30, y: 25 });
  expect(grid.knownMoves.filter(Boolean).length).toBeLessThan(grid.size / 10);
});

test('A* crosses open ground without trying the equally cheap routes', () => {
  const finder = new Pathfinder(new Grid({ width: 400, height: 150 }));
  const query = [0, 400 * 150 - 1, { algorithm: 'astar' }] as const;
  expect(settledBy(() => finder.search(...query).step(Infinity))).toBe(400);
  expect(settledBy(() => finder.find(...query))).toBeLessThan(400);
});

test("'auto' keeps its landmarks while they hold, and jumps on a long trip over uniform ground", () => {
  const grid = halls();
  grid.setCost(grid.id(30, 39), 1);
  const finder = new Pathfinder(grid);
  const effort = (algorithm: FindOptions['algorithm']) =>
    reachedBy(() => finder.find(29, 31, { algorithm }));
  finder.prepare();
  const [guided, unguided] = [effort('landmarks'), effort('astar')];
  expect(guided).toBeLessThan(unguided / 5);

  grid.setCost(0, Infinity);
  expect(effort('auto')).toBe(guided);
  grid.setCost(0, 0.9);
  expect(effort('auto')).toBe(effort('astar'));
  grid.setCost(0, 1);
  expect(effort('auto')).toBe(guided);
  grid.setCost(grid.id(0, 39), 1);
  const far = (options?: FindOptions) => reachedBy(() => finder.find(0, 59, options));
  expect(far()).toBe(far({ algorithm: 'jump-points' }));
  expect(far()).toBeLessThan(far({ algorithm: 'landmarks' }) / 5);
});

test.each([true, false])(
  'a prepared uniform grid is searched by its corners, whenever it is as it was; diagonals: %s',
  (diagonals) => {
    const grid = halls(diagonals);
    for (const cell of [grid.id(0, 39), grid.id(30, 39)]) grid.setCost(cell, 1);
    const finder = new Pathfinder(grid);
    finder.prepare();
    const effort = () => reachedBy(() => finder.find(29, 31));
    expect(effort()).toBeLessThan(4);
    grid.setCost(0, Infinity);
    expect(effort()).toBeGreaterThan(4);
    grid.setCost(0, 1);
    expect(effort()).toBeLessThan(4);
  },
);

test('jump points are kept where each corner sees many others', () => {
  const isWall = (x: number, y: number) => (x === y || x === y + 20) && y > 2 && y < 60;
  const rows = Array.from({ length: 90 }, () => Array<number>(90).fill(0));
  const grid = Grid.fromRows(rows, { cost: (_, x, y) => (isWall(x, y) ? Infinity : 1) });
  const finder = new Pathfinder(grid);
  finder.prepare();
  const jumps = vi.spyOn(JumpSpace.prototype, 'stepsFrom');
  expect(finder.find({ x: 0, y: 50 }, { x: 80, y: 20 }).status).toBe('found');
  expect(jumps).toHaveBeenCalled();
});

test.each([true, false])(
  'most cells of even ground are never queued; diagonals: %s',
  (diagonals) => {
    const grid = new Grid({ width: 100, height: 100, diagonals });
    expect(settledBy(() => new Pathfinder(grid).field(grid.id(40, 60)))).toBeLessThan(
      grid.size / 5,
    );
  },
);
