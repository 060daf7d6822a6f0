import {
  DStarLite,
  Hierarchy,
  Pathfinder,
  type Graph,
  type Grid,
  type Route,
} from '../../../pathfinding/index.ts';
import {
  gridFor,
  inspectSearch,
  REGION_SIZE,
  type SearchTree,
} from '../../../pathfinding/internal.ts';
import { meshRunner } from './mesh-runner.ts';
import type { MethodName, SteppableMethod } from './methods.ts';
import type { Runner } from './runner.ts';

/** The method must support the map: check first with `whyUnsupported`. */
export function runnerFor(method: MethodName, map: Grid | Graph, turnPenalty: number): Runner {
  if (method === 'd-star-lite') return dStarLiteRunner(gridFor(method, map));
  if (method === 'hierarchy') return hierarchyRunner(gridFor(method, map));
  if (method === 'mesh') return meshRunner(gridFor(method, map));
  return pathfinderRunner(method, map, turnPenalty);
}

function pathfinderRunner(
  algorithm: SteppableMethod,
  map: Grid | Graph,
  turnPenalty: number,
): Runner {
  const finder = new Pathfinder(map);
  const options = { algorithm, turnPenalty };
  if (algorithm === 'landmarks') finder.prepare();
  return {
    cost: (start, goal) => finder.find(start, goal, options).cost,
    explain(start, goal) {
      const search = finder.search(start, goal, options);
      search.step(Infinity);
      const state = inspectSearch(search);
      const settledCells = settledNodes(state.tree).map((node) => state.cellOf(node));
      return { cells: search.route!.nodes, nodes: settledCells.length, settledCells };
    },
  };
}

/** Every query makes a new D* Lite, because a reused one would already know the answer. */
function dStarLiteRunner(grid: Grid): Runner {
  return {
    cost: (start, goal) => new DStarLite(grid, goal).routeFrom(start).cost,
    explain(start, goal) {
      const search = new DStarLite(grid, goal);
      const cells = search.routeFrom(start).nodes;
      const settledCells = Int32Array.from(search.g.keys()).filter(
        (cell) => cells.length > 1 && search.g[cell] < Infinity,
      );
      return { cells, nodes: settledCells.length, settledCells };
    },
  };
}

function hierarchyRunner(grid: Grid): Runner {
  const hierarchy = new Hierarchy(grid);
  const { coarse } = hierarchy;
  const find = (start: number, goal: number): Route => hierarchy.find(start, goal);
  return {
    cost: (start, goal) => find(start, goal).cost,
    explain(start, goal) {
      coarse.tree.clear();
      const cells = find(start, goal).nodes;
      const settledCells = settledNodes(coarse.tree);
      if (cells.length < 2) return { cells, nodes: settledCells.length, settledCells };
      // The search over cells has overwritten the search over gates, so that one is run again.
      const first = grid.costAt(start) === Infinity ? cells[1] : start;
      if (first !== start) find(first, goal);
      coarse.begin(first);
      coarse.runTo(goal);
      const nodes = settledCells.length + settledNodes(coarse.tree).length;
      const regions = { regionSize: REGION_SIZE, gates: coarse.tree.pathTo(goal) };
      return { cells, nodes, settledCells, regions };
    },
  };
}

function settledNodes(tree: SearchTree): Int32Array {
  return tree.reached().filter((node) => tree.settled[node]);
}
