import { checkId } from './core/checks.ts';
import { Dijkstra } from './core/dijkstra.ts';
import type { Route } from './core/route.ts';
import type { Grid } from './grid/grid.ts';
import { nearestReached } from './grid/nearest.ts';

export interface FindOptions {
  /** When the goal is out of reach, end at the reachable cell nearest to it. Default false. */
  partial?: boolean;
}

/** Finds cheapest routes. Make one for a map and reuse it; it never changes the map. */
export class Pathfinder {
  private readonly grid: Grid;
  private readonly search: Dijkstra;

  constructor(grid: Grid) {
    this.grid = grid;
    this.search = new Dijkstra(grid);
  }

  find(start: number, goal: number, options: FindOptions = {}): Route {
    const { grid, search } = this;
    checkId(start, grid.size, 'Start');
    checkId(goal, grid.size, 'Goal');
    search.begin(start);
    const found = search.runTo(goal);
    if (!found && !options.partial) return { status: 'unreachable', nodes: [], cost: Infinity };
    const end = found ? goal : nearestReached(grid, search.tree, goal);
    return {
      status: found ? 'found' : 'partial',
      nodes: search.tree.pathTo(end),
      cost: search.tree.costs[end],
    };
  }
}
