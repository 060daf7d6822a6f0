import { Dijkstra } from '../pathfinding/core/dijkstra.ts';
import type { SearchTree } from '../pathfinding/core/search-tree.ts';
import { NONE } from '../pathfinding/core/space.ts';
import { nearestReached } from '../pathfinding/grid/nearest.ts';
import type { Grid } from '../pathfinding/index.ts';
import { elapsedTicks, evenOut } from './even-out.ts';
import { TickSpace } from './ticks.ts';

/** A cell on a route, and the tick on which the body gets there. */
export interface Waypoint {
  readonly cell: number;
  readonly tick: number;
}

export interface Plan {
  readonly goal: number;
  /** False when the route ends short, at the reachable cell nearest the goal. */
  readonly arrives: boolean;
  readonly route: readonly Waypoint[];
  readonly ticks: number;
}

/** Finds the astronaut's routes. */
export class Planner {
  private readonly grid: Grid;
  private readonly space: TickSpace;
  private readonly search: Dijkstra;

  constructor(grid: Grid) {
    this.grid = grid;
    this.space = new TickSpace(grid);
    this.search = new Dijkstra(this.space);
  }

  /** What the latest plan's search explored. */
  get explored(): SearchTree {
    return this.search.tree;
  }

  /** The reachable cell that takes longest to get to. */
  remotestFrom(start: number): number {
    const { costs } = this.explored;
    this.search.begin(start);
    this.search.runTo(NONE);
    return this.explored
      .reached()
      .reduce((best, cell) => (costs[cell] > costs[best] ? cell : best));
  }

  plan(from: Waypoint, goal: number): Plan {
    const { grid, space, search } = this;
    search.begin(from.cell);
    const arrives = search.runTo(goal);
    const end = arrives
      ? goal
      : nearestReached(grid, search.tree.reached(), search.tree.costs, goal, Number);
    const cells = evenOut(grid, space, search.tree.pathTo(end));
    const route = elapsedTicks(space, cells).map((ticks, i) => ({
      cell: cells[i],
      tick: from.tick + ticks,
    }));
    return { goal, arrives, route, ticks: search.tree.costs[end] };
  }
}
