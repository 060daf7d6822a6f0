import { describe, expect, test } from 'vitest';
import { Grid, Pathfinder, type FindOptions } from '../../../src/pathfinding/index.ts';
import { draw } from '../../support/maps.ts';

describe.each(['dijkstra', 'astar', 'landmarks', 'auto'] as const)(
  'known answers by %s',
  (algorithm) => {
    function find(grid: Grid, start: number, goal: number, options: FindOptions = {}) {
      const finder = new Pathfinder(grid);
      finder.prepare();
      return finder.find(start, goal, { algorithm, ...options });
    }
    const cornerToCorner = (grid: Grid, options?: FindOptions) =>
      find(grid, 0, grid.size - 1, options);

    test('the 10×10 grid takes 14 steps', () => {
      const grid = draw(
        `........../....3...../..#.3...../....3...#./........../
       ...#####../........../.......#../........../..........`,
        false,
      );
      const route = find(grid, grid.id(1, 1), grid.id(8, 8));
      expect([route.status, route.cost, route.nodes.length]).toEqual(['found', 14, 15]);
    });

    test('the 5×5 grid goes round its wall in 8 steps', () => {
      const grid = draw('.#.../.#.../.#.../...../.....', false);
      expect(find(grid, 0, 2).nodes).toEqual([0, 5, 10, 15, 16, 17, 12, 7, 2]);
    });

    test('a step costs the cell that it enters', () => {
      expect(cornerToCorner(draw('131')).cost).toBe(4);
      expect(cornerToCorner(draw('1111/1121')).cost).toBeCloseTo(2 + Math.SQRT2, 12);
    });

    test('costs below 1 draw the route aside', () => {
      const costs = [1, 1, 1, 1, 1, 0.25, 0.25, 0.25, 0.25, 0.25];
      const grid = new Grid({ width: 5, height: 2, costs, diagonals: false });
      expect(find(grid, 0, 4).cost).toBe(2.25);
    });

    test('a diagonal never cuts a corner, and no step wraps round an edge', () => {
      expect(cornerToCorner(draw('.#/..')).nodes).toEqual([0, 2, 3]);
      expect(cornerToCorner(draw('.#/#.'))).toEqual({
        status: 'unreachable',
        nodes: [],
        cost: Infinity,
      });
      expect(find(draw('.#./.#.'), 2, 3).status).toBe('unreachable');
    });

    test('start equals goal', () => {
      expect(find(draw('5.'), 0, 0)).toEqual({ status: 'found', nodes: [0], cost: 0 });
    });

    test('a partial route ends beside a goal on a wall', () => {
      const route = find(draw('..#'), 0, 2, { partial: true });
      expect(route).toEqual({ status: 'partial', nodes: [0, 1], cost: 1 });
    });

    test("the same query gives the same route, and the result is the caller's", () => {
      const finder = new Pathfinder(new Grid({ width: 9, height: 9 }));
      finder.prepare();
      const first = finder.find(0, 77, { algorithm });
      const copy = structuredClone(first);
      finder.find(80, 3, { algorithm });
      expect(first).toEqual(copy);
      expect(finder.find(0, 77, { algorithm })).toEqual(copy);
    });

    test('a turn penalty leaves one turn', () => {
      const { nodes, cost } = cornerToCorner(draw('..../..../..../....', false), {
        turnPenalty: 0.5,
      });
      expect(cost).toBe(6.5);
      expect([
        [0, 1, 2, 3, 7, 11, 15],
        [0, 4, 8, 12, 13, 14, 15],
      ]).toContainEqual(nodes);
    });

    test('a one-way cell is passed one way, and crossed either way', () => {
      const grid = draw('#.#/.../#.#');
      grid.setOneWay(4, 'east');
      const costs = [
        [3, 5],
        [5, 3],
        [1, 7],
        [7, 1],
      ].map(([from, to]) => find(grid, from, to).cost);
      expect(costs).toEqual([2, Infinity, 2, 2]);
    });

    test('the shortcut is upstairs, and a link has its own cost each way', () => {
      const grid = new Grid({ width: 3, height: 1, decks: 2, costs: [1, 50, 1, 9, 1, 1] });
      grid.setLink(0, 3, 2, 7);
      grid.setLink(2, 5, 4);
      expect(find(grid, 0, 2)).toEqual({ status: 'found', nodes: [0, 3, 4, 5, 2], cost: 8 });
      expect(find(grid, 2, 0).cost).toBe(21);
    });

    test("a partial route ends on the goal's deck, not just below the goal", () => {
      const grid = new Grid({ width: 3, height: 1, decks: 2, costs: [1, 1, 1, 1, Infinity, 1] });
      grid.setLink(0, 3, 1);
      expect(find(grid, 1, 5, { partial: true }).nodes).toEqual([1, 0, 3]);
    });
  },
);

describe('an option is honoured or refused', () => {
  const oneWay = draw('...');
  oneWay.setOneWay(1, 'east');
  const linked = new Grid({ width: 2, height: 1, decks: 2 });
  linked.setLink(0, 2, 1);

  test.each<[string, Grid, object]>([
    ['not "a*"', draw('...'), { algorithm: 'a*' }],
    ['no option "partal"', draw('...'), { partal: true }],
    ['needs prepare()', draw('...'), { algorithm: 'landmarks' }],
    ['cost the same', draw('.2#'), { algorithm: 'jump-points' }],
    ['diagonal steps', draw('...', false), { algorithm: 'jump-points' }],
    ['one-way cells', oneWay, { algorithm: 'jump-points' }],
    ['without links', linked, { algorithm: 'jump-points' }],
    ['without rules', draw('...'), { algorithm: 'jump-points', blocked: [1] }],
    ['turnPenalty', draw('...'), { algorithm: 'jump-points', turnPenalty: 1 }],
    ['cannot weigh', draw('...'), { algorithm: 'depth-first', turnPenalty: 1 }],
    ['not -1', draw('...'), { turnPenalty: -1 }],
    ['not Infinity', draw('...'), { turnPenalty: Infinity }],
    ['Blocked cell must be a whole number from 0 to 2, not 3', draw('...'), { blocked: [3] }],
    ['Ignored cell must be a whole number from 0 to 2, not -1', draw('...'), { ignored: [-1] }],
    ['A layer has 2 values', draw('...'), { layers: [[0, 0]] }],
    ['cell 1 must be 0 or more, not -2', draw('...'), { layers: [[0, -2, 0]] }],
    ['not NaN', draw('...'), { layers: [[0, NaN, 0]] }],
  ])('%s', (message, grid, options) => {
    expect(() => new Pathfinder(grid).find(0, 2, options)).toThrow(message);
  });
});
