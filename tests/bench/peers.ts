// Other libraries, each with the settings that make it fastest without giving up the best route.
import EasyStar from 'easystarjs';
import javascriptAstar from 'javascript-astar';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import createGraph from 'ngraph.graph';
import { aStar, nba } from 'ngraph.path';
import PF from 'pathfinding';
import type { Point } from 'lost-astronaut/pathfinding';
import { stepCost } from '../conformance/movement-rules.ts';
import type { Query } from '../conformance/scenarios.ts';
import type { Sketch } from '../support/maps.ts';
import { offsetsOf } from './maps.ts';

export interface Peer {
  name: string;
  setUp(map: Sketch): {
    before?(): void;
    /** The only part that is timed. Returns a way to list the answer's points, start first. */
    run(query: Query): () => Point[];
  };
}

const cheapestOf = ({ costs }: Sketch) => costs.reduce((a, b) => Math.min(a, b));

const rowsOf = ({ width, height }: Sketch, costs: number[]) =>
  Array.from({ length: height }, (_, y) => costs.slice(y * width, (y + 1) * width));

/** The tightest estimate from two points alone that never overshoots. */
function estimatorFor(map: Sketch) {
  const cheapest = cheapestOf(map);
  const saving = map.diagonals ? 2 - Math.SQRT2 : 0;
  return (a: Point, b: Point) => {
    const across = Math.abs(a.x - b.x);
    const down = Math.abs(a.y - b.y);
    return cheapest * (across + down - saving * Math.min(across, down));
  };
}

function ngraphOf(map: Sketch, oriented: boolean) {
  const graph = createGraph<{ x: number; y: number; cost: number }, number>();
  const offsets = offsetsOf(map).filter((offset) => oriented || offset > 0);
  map.costs.forEach((cost, cell) => {
    if (cost === Infinity) return;
    graph.addNode(cell, { x: cell % map.width, y: Math.floor(cell / map.width), cost });
    for (const offset of offsets) {
      const step = stepCost(map, cell, cell + offset);
      if (step < Infinity) graph.addLink(cell, cell + offset, step / map.costs[cell + offset]);
    }
  });
  return graph;
}

function ngraph(name: string, search: typeof aStar): Peer {
  const setUp = (map: Sketch) => {
    // One link for both ways is faster, and aStar passes `distance` the entered cell first.
    // nba searches from both ends, so on weighted ground only a link can tell it the direction.
    const oriented = search === nba && map.costs.some((cost) => cost !== 1 && cost < Infinity);
    const estimate = estimatorFor(map);
    const finder = search(ngraphOf(map, oriented), {
      oriented,
      heuristic: (a, b) => estimate(a.data, b.data),
      distance: (a, b, link) => link.data * (oriented && b.id === link.toId ? b : a).data.cost,
    });
    const run = ({ start, goal }: Query) => {
      const path = finder.find(start, goal);
      return () => path.map(({ data }) => data).reverse();
    };
    return { run };
  };
  return { name: `ngraph.path ${name}`, setUp };
}

export const ngraphAStar = ngraph('aStar', aStar);
export const ngraphNba = ngraph('nba', nba);

export const easystar: Peer = {
  name: 'easystarjs',
  setUp(map) {
    // Its estimate takes the least cost to be 1.
    const cheapest = cheapestOf(map);
    const tiles = map.costs.map((cost) => (cost < Infinity ? Math.round(cost / cheapest) : 0));
    const kinds = [...new Set(tiles)].filter((tile) => tile > 0);
    const finder = new EasyStar.js();
    finder.setGrid(rowsOf(map, tiles));
    finder.setAcceptableTiles(kinds);
    for (const kind of kinds) finder.setTileCost(kind, kind);
    if (map.diagonals) finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.enableSync();
    return {
      run({ from, to }) {
        let points: Point[] = [];
        finder.findPath(from.x, from.y, to.x, to.y, (path) => (points = path ?? []));
        finder.calculate();
        return () => points;
      },
    };
  },
};

export const astarJs: Peer = {
  name: 'javascript-astar',
  setUp(map) {
    const weights = map.costs.map((cost) => (cost < Infinity ? cost : 0));
    // Given rows where it expects columns, it calls a row x and a column y.
    const graph = new javascriptAstar.Graph(rowsOf(map, weights), { diagonal: map.diagonals });
    const options = { heuristic: estimatorFor(map) };
    return {
      run({ from, to }) {
        const start = graph.grid[from.y][from.x];
        const path = javascriptAstar.astar.search(graph, start, graph.grid[to.y][to.x], options);
        // It would otherwise leave the start closed for the next search.
        graph.markDirty(start);
        return () => [start, ...path].map(({ x, y }) => ({ x: y, y: x }));
      },
    };
  },
};

function pathfindingJs(name: string, kind: 'JumpPointFinder' | 'AStarFinder'): Peer {
  const setUp = (map: Sketch) => {
    const walls = map.costs.map((cost) => Number(cost === Infinity));
    const grid = new PF.Grid(rowsOf(map, walls));
    const nodes = grid.nodes.flat();
    const finder = new PF[kind]({
      diagonalMovement: PF.DiagonalMovement[map.diagonals ? 'OnlyWhenNoObstacles' : 'Never'],
      heuristic: map.diagonals ? PF.Heuristic.octile : PF.Heuristic.manhattan,
    });
    return {
      // A search spoils the grid. Wiping it leaves the search faster than a clone would.
      before() {
        for (const node of nodes) {
          node.g = node.h = node.f = 0;
          node.opened = node.closed = false;
          node.parent = null;
        }
      },
      run({ from, to }: Query) {
        const path: number[][] = finder.findPath(from.x, from.y, to.x, to.y, grid);
        return () => path.map(([x, y]) => ({ x, y }));
      },
    };
  };
  return { name: `pathfinding ${name}`, setUp };
}

export const pathfindingJps = pathfindingJs('JPS', 'JumpPointFinder');
export const pathfindingAStar = pathfindingJs('A\\*', 'AStarFinder');

export const l1: Peer = {
  name: 'l1-path-finder',
  setUp({ width, height, costs }) {
    const walls = Uint8Array.from(costs, (cost) => Number(cost === Infinity));
    const planner = createPlanner(ndarray(walls, [width, height], [1, width]));
    return {
      run({ from, to }) {
        const bends: number[] = [];
        planner.search(from.x, from.y, to.x, to.y, bends);
        return () => everyCell(bends);
      },
    };
  },
};

/** Fills in a list of bends: x, y, x, y and so on. */
function everyCell(bends: readonly number[]): Point[] {
  let [x, y] = bends;
  const points = [{ x, y }];
  for (let i = 2; i < bends.length; i += 2) {
    while (x !== bends[i]) points.push({ x: (x += Math.sign(bends[i] - x)), y });
    while (y !== bends[i + 1]) points.push({ x, y: (y += Math.sign(bends[i + 1] - y)) });
  }
  return points;
}
