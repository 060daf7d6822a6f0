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
import type { MethodName, Stepped } from './methods.ts';
import type { Runner } from './runner.ts';

/** The method must apply: see `whyNot`. */
export function runnerFor(method: MethodName, map: Grid | Graph, turnPenalty: number): Runner {
  if (method === 'd-star-lite') return repairRunner(gridFor(method, map));
  if (method === 'hierarchy') return hierarchyRunner(gridFor(method, map));
  if (method === 'mesh') return meshRunner(gridFor(method, map));
  return finderRunner(method, map, turnPenalty);
}

function finderRunner(algorithm: Stepped, map: Grid | Graph, turnPenalty: number): Runner {
  const finder = new Pathfinder(map);
  const options = { algorithm, turnPenalty };
  if (algorithm === 'landmarks') finder.prepare();
  return {
    cost: (start, goal) => finder.find(start, goal, options).cost,
    explain(start, goal) {
      const search = finder.search(start, goal, options);
      search.step(Infinity);
      const state = inspectSearch(search);
      const settledCells = settledIn(state.tree).map((node) => state.cellOf(node));
      return { cells: search.route!.nodes, nodes: settledCells.length, settledCells };
    },
  };
}

/** Each query is a first search: asked again, D* Lite would have nothing to repair. */
function repairRunner(grid: Grid): Runner {
  return {
    cost: (start, goal) => new DStarLite(grid, goal).routeFrom(start).cost,
    explain(start, goal) {
      const walker = new DStarLite(grid, goal);
      const cells = walker.routeFrom(start).nodes;
      const settledCells = Int32Array.from(walker.g.keys()).filter(
        (cell) => cells.length > 1 && walker.g[cell] < Infinity,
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
      const settledCells = settledIn(coarse.tree);
      if (cells.length < 2) return { cells, nodes: settledCells.length, settledCells };
      // The fine search has written over the coarse one.
      const first = grid.costAt(start) === Infinity ? cells[1] : start;
      if (first !== start) find(first, goal);
      coarse.begin(first);
      coarse.runTo(goal);
      const nodes = settledCells.length + settledIn(coarse.tree).length;
      const regions = { pitch: REGION_SIZE, gates: coarse.tree.pathTo(goal) };
      return { cells, nodes, settledCells, regions };
    },
  };
}

function settledIn(tree: SearchTree): Int32Array {
  return tree.reached().filter((node) => tree.settled[node]);
}
