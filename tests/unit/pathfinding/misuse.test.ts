// Calls that a library could answer wrongly without a word.
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import * as library from '../../../src/pathfinding/index.ts';
import { Grid, Pathfinder, smoothPath, type Rules } from '../../../src/pathfinding/index.ts';
import { draw } from '../../support/maps.ts';

/** Runs a line as a JavaScript user would write it, with no types in the way. */
function run(code: string): unknown {
  const grid = new Grid({ width: 4, height: 4 });
  const scope = { ...library, grid, finder: new Pathfinder(grid), size: { width: 2, height: 2 } };
  return runInNewContext(code, scope);
}

describe("another library's way of calling is refused with what to write", () => {
  test.each([
    [
      'new Grid({ ...size, diagonal: false })',
      'no option "diagonal"; it takes width, height, costs, decks, diagonals',
    ],
    ['new Grid({ ...size, cost: [1, 1, 1, 1] })', 'no option "cost"'],
    ['new Grid({ matrix: [[0, 1]] })', 'no option "matrix"'],
    ['new Grid({ ...size, links: [] })', 'no option "links"'],
    ['new Grid({ ...size, diagonals: "never" })', 'true or false, not "never"'],
    ['new Grid({ ...size, costs: [[1, 1], [1, 1]] })', 'rows.flat()'],
    ['new Grid({ ...size, costs: [1, 1, 1, 1].values() })', '[...iterable]'],
    ['new Grid(size, { diagonals: false })', 'new Grid({ width, height, costs })'],
    ['new Grid(4, 4)', 'new Grid({ width, height, costs })'],
    ['new Grid([[0, 1]])', 'new Grid({ width, height, costs })'],
    ['grid.setCost(1, 2, Infinity)', 'grid.setCost({ x, y }, cost)'],
    ['grid.costAt(1, 2)', 'grid.costAt({ x, y })'],
    ['grid.position(1, 2)', 'grid.position(id)'],
    ['grid.setOneWay(1, 2, "east")', '{ x, y }, heading'],
    ['grid.setLink(0, 0, 1, 1, 5)', '{ x, y, deck }'],
    ['new Graph(3, { directed: false })', 'new Graph(size)'],
    ['new Graph(3).addEdge(0, 1, 1, true)', 'once for each direction'],
    ['new Pathfinder({ allowDiagonal: true })', 'needs a Grid or a Graph'],
    ['new Pathfinder(grid, { algorithm: "auto" })', 'pass options to find'],
    ['finder.find(0, 0, 2, 2)', 'finder.find({ x, y }, { x, y }'],
    ['finder.find(0, 2, () => {})', 'with no callback'],
    ['finder.find(0, 2, {}, () => {})', 'with no callback'],
    ['finder.find(0, 2, true)', 'an object of options, not true'],
    ['finder.find(0, 2, new Set([1]))', 'an object of options, not a list'],
    ['finder.find([0, 0], [2, 2])', '{ x, y }'],
    ['finder.find(0, 2, { partial: "no" })', 'true or false'],
    ['finder.find(0, 2, { blocked: 1 })', 'blocked must be an array'],
    ['finder.find(0, 2, { filter: [1] })', 'filter must be a function'],
    ['finder.find(0, 2, { layers: Array(16).fill(0) })', 'layers: [costs]'],
    ['finder.search(0, 0, 2, 2)', 'finder.search({ x, y }'],
    ['finder.search(0, 2).step(5, () => {})', 'search.route'],
    ['finder.search(0, 2).costTo(1, 1)', '{ x, y }'],
    ['finder.search(0, 2).parentOf(1, 1)', '{ x, y }'],
    ['finder.findNearest(0, 0, [2])', 'goals, options'],
    ['finder.findNearest(0, 2)', 'goals must be an array'],
    ['finder.field(1, 2)', 'finder.field({ x, y }'],
    ['finder.fieldTo(1, 2)', 'several goals as one array'],
    ['finder.field(0).costTo(1, 2)', '{ x, y }'],
    ['finder.field(0).routeTo(1, 2)', '{ x, y }'],
    ['finder.field(0).cells(3)', '{ budget }'],
    ['finder.fieldTo(0).costFrom(1, 2)', '{ x, y }'],
    ['finder.fieldTo(0).routeFrom(1, 2)', '{ x, y }'],
    ['finder.fieldTo(0).next(1, 2)', '{ x, y }'],
    ['finder.prepare({ landmarks: 4 })', 'no options'],
    ['new Hierarchy(grid, { clusterSize: 8 })', 'new Hierarchy(grid)'],
    ['new Hierarchy(new Graph(2))', 'needs a Grid'],
    ['new Hierarchy(grid).find(0, 2, { blocked: [1] })', 'use a Pathfinder'],
    ['new DStarLite(grid, 0, 2)', 'new DStarLite(grid, goal)'],
    ['new DStarLite(new Graph(2), 0)', 'needs a Grid'],
    ['new DStarLite(grid, 2).routeFrom(0, { blocked: [1] })', 'use a Pathfinder'],
    ['new NavMesh(grid, { radius: 1 })', 'use smoothPath'],
    ['new NavMesh(grid).find(0, 2)', 'mesh.find({ x, y }, { x, y })'],
    ['new NavMesh(grid).find({ x: 0, y: 0 }, { x: 1, y: 1 }, {})', 'use a Pathfinder'],
    ['smoothPath(grid, [0, 1], 0.3)', '{ radius, from }'],
    ['smoothPath(grid, finder.field(0))', 'a route or its nodes'],
    ['smoothPath(grid, [0, 1], { from: 0 })', 'from must be a point in tiles'],
    ['smoothPath(grid, [0, 1], { from: { x: 48, y: 16 } })', 'count in tiles'],
    ['smoothPath(grid, [0, 1], { from: { x: 3.5, y: 3.5 } })', 'is not on the route'],
    ['finder.find({ x: 0.5, y: 0 }, 2)', 'write Math.floor of x and y'],
    ['finder.find(0, { x: 1, y: 4 })', 'Goal (1, 4) is not a cell of the 4×4 grid'],
    ['finder.find({ row: 0, column: 0 }, 2)', 'Start must be { x, y } or grid.id(x, y)'],
    ['finder.find(null, 2)', 'Start must be { x, y }'],
    ['finder.find(0, 2, { size: 1.5 })', 'size must be a whole number'],
    ['finder.find(0, 2, { within: -1 })', 'within must be a whole number'],
    ['finder.find(0, 2, { budget: "6" })', 'budget must be 0 or more'],
    ['finder.find(0, 2, { size: 2, algorithm: "jump-points" })', 'without a size'],
    ['finder.find(0, 2, { within: 1, algorithm: "jump-points" })', 'without within'],
    ['finder.find(0, 2, { budget: 1, algorithm: "depth-first" })', 'cannot keep to a budget'],
    ['finder.field(0, { within: 1 })', 'no option "within"'],
    ['new Pathfinder(new Graph(2)).find(0, 1, { size: 2 })', 'size needs a Grid'],
    ['new Pathfinder(new Graph(2)).find(0, 1, { within: 1 })', 'within needs a Grid'],
    [
      'new Pathfinder(new Graph(2)).find({ x: 0, y: 0 }, 1)',
      'a whole number from 0 to 1, not an object',
    ],
    ['new Grid({ ...size, corners: true })', 'avoid, cut, squeeze'],
    ['new Grid({ ...size, diagonalCost: 14 })', 'from 1 to 2'],
    ['Grid.fromRows([[0, 1]])', '{ cost: (value) =>'],
    ['Grid.fromRows([[0, 1]], { cost: (value) => value })', 'cost gave 0 for (0, 0)'],
    ['Grid.fromRows([[0, 1], [0]], { cost: () => 1 })', 'Row 1 has 1 cells, but row 0 has 2'],
    ['Grid.fromRows([0, 1], { cost: () => 1 })', 'For a flat array'],
    ['Grid.fromRows("..", { cost: () => 1 })', 'text.split'],
    ['grid.setEdge(0, 5, 1)', 'share a side'],
    ['grid.setEdge(3, 4, 1)', 'share a side'],
    ['grid.setEdge(0, 1, -1)', '0 or more'],
    ['grid.setEdge(0, 1, 1, 1)', 'once for each direction'],
    ['grid.setEdge(0, 1, 1), finder.find(0, 2, { algorithm: "jump-points" })', 'without edges'],
    ['grid.setEdge(0, 1, 1), new NavMesh(grid)', 'cannot honour setEdge'],
    ['grid.setLink(0, 9, 1), new NavMesh(grid)', 'a link on one deck'],
    ['new NavMesh(new Grid({ ...size, corners: "cut" }))', "corners: 'cut'"],
    ['new NavMesh(new Grid({ ...size, diagonalCost: 1 }))', 'diagonalCost'],
    ['new LiveField(grid, 0, { size: 2 })', 'cannot honour size'],
    ['new DStarLite(grid, 2).routeFrom(0, { within: 1 })', 'cannot honour within'],
    ['new LiveField(grid, [])', 'needs a goal'],
    ['new LiveField(grid, 0).wouldSeal(1, 2)', 'starts must be an array'],
    ['new Follower([])', 'route.status'],
    ['new Follower([0, 1])', 'smoothPath(grid, route)'],
    ['new Follower([{ x: 0, y: 0 }]).advance(NaN)', 'distance must be 0 or more'],
    ['smoothPath([0, 1], grid)', 'needs a Grid'],
    ['parseMovingAiMap("", { diagonals: false })', 'no options'],
  ])('%s', (code, advice) => expect(() => run(code)).toThrow(advice));

  test('a method of one ID can still be passed to map', () => {
    expect(run('[1, 2].map(finder.field(0).costTo).join()')).toBe('1,2');
  });
});

describe('a filter', () => {
  type Use = (finder: Pathfinder, rules: Rules) => number;
  const uses: Record<string, Use> = {
    find: (finder, rules) => finder.find(0, 63, rules).cost,
    partial: (finder, rules) =>
      finder.find(0, 63, { ...rules, partial: true, algorithm: 'auto' }).cost,
    turns: (finder, rules) => finder.find(0, 63, { ...rules, turnPenalty: 1 }).cost,
    findNearest: (finder, rules) => finder.findNearest(0, [63], rules).cost,
    field: (finder, rules) => finder.field(0, rules).costTo(63),
    fieldTo: (finder, rules) => finder.fieldTo(63, rules).costFrom(0),
    search(finder, rules) {
      const search = finder.search(0, 63, { ...rules, algorithm: 'auto' });
      search.step(Infinity);
      return search.route!.cost;
    },
  };

  test.each(Object.keys(uses))('of %s may call any method of the same finder', (name) => {
    const finder = new Pathfinder(new Grid({ width: 8, height: 8 }));
    const inner = Object.values(uses);
    let calls = 0;
    const filter = () => {
      if (++calls === 20) finder.prepare();
      return Math.abs(inner[calls % inner.length](finder, {}) - 7 * Math.SQRT2) < 1e-9;
    };
    expect(uses[name](finder, { filter })).toBeCloseTo(7 * Math.SQRT2, 9);
  });

  test.each(Object.keys(uses))(
    'of %s may not edit the grid, and the finder survives it',
    (name) => {
      const grid = new Grid({ width: 8, height: 8 });
      const finder = new Pathfinder(grid);
      const filter = () => (grid.setCost(7, Infinity), true);
      expect(() => uses[name](finder, { filter })).toThrow('must not edit the grid');
      expect(uses[name](finder, {})).toBeCloseTo(7 * Math.SQRT2, 9);
    },
  );

  test('may not be async, search with itself or step its own search', () => {
    const finder = new Pathfinder(draw('...'));
    expect(() => finder.find(0, 2, { filter: async () => false } as object)).toThrow('async');
    const filter = (): boolean => finder.find(0, 2, { filter }).cost > 0;
    expect(filter).toThrow('must not search with itself');
    const search: library.SteppedSearch = finder.search(0, 2, { filter: () => search.step() });
    expect(() => search.step()).toThrow('must not step');
  });
});

describe('an iterator means the same every time that it is passed', () => {
  const grid = draw('...../...../..#..');
  const finder = new Pathfinder(grid);
  const layer = Array.from({ length: 15 }, (_, cell) => (cell === 7 ? 9 : 0));

  test.each([
    ['blocked', [7], 5, 9],
    ['layers', [layer], 5, 9],
    ['ignored', [12], 10, 14],
  ])('as %s', (name, items, start, goal) => {
    const use = (rules: Rules) => {
      const route = finder.find(start, goal, rules);
      return [route, smoothPath(grid, route.nodes, rules), finder.field(start, rules).costTo(goal)];
    };
    expect(use({ [name]: items.values() })).toEqual(use({ [name]: items }));
    expect(use({ [name]: items })).not.toEqual(use({}));
  });

  test('as goals', () => {
    const goals = new Set([4]).values();
    const costs = [
      finder.findNearest(0, goals).cost,
      finder.findNearest(1, goals).cost,
      finder.fieldTo(goals).costFrom(2),
    ];
    expect(costs).toEqual([4, 3, 2]);
  });

  test('unless it threw part of the way through', () => {
    const blocked = (function* () {
      yield 1;
      throw new Error('Lost the list');
    })();
    expect(() => finder.find(0, 2, { blocked })).toThrow('Lost the list');
    expect(() => finder.find(0, 2, { blocked })).toThrow('only partly read');
  });
});
