import { NONE, Steps, type ReversibleSpace } from '../../pathfinding/internal.ts';
import { BackwardSearch } from './backward-search.ts';
import type { RouteField } from './walk.ts';
import type { WorkMeter } from './work-budget.ts';

/**
 * Takes whichever of equally cheap steps the search found first. Levels without plates or the Janitor use
 * this, since runs that players have saved depend on it.
 */
export class SearchOrderField implements RouteField {
  private readonly search: BackwardSearch;

  /** With no pod, no cell has a way. */
  constructor(
    ground: ReversibleSpace,
    pod: number | undefined,
    work: WorkMeter,
    workPerNode: number,
  ) {
    this.search = new BackwardSearch(ground, work, workPerNode);
    if (pod !== undefined) this.search.begin([pod]);
  }

  costFrom(cell: number): number {
    return this.search.costFrom(cell);
  }

  next(cell: number): number {
    return this.search.tree.parents[cell];
  }
}

/**
 * Among equally cheap steps, takes the first in a fixed order of directions: east, south, west, north,
 * and then the diagonals. So raising a cost off a route never moves that route. Players can count on
 * that, and Lockdown's solver does.
 */
export class FixedOrderField implements RouteField {
  readonly search: BackwardSearch;
  private readonly steps = new Steps();

  constructor(
    private readonly ground: ReversibleSpace,
    private readonly pod: number,
    work: WorkMeter,
    workPerNode: number,
  ) {
    this.search = new BackwardSearch(ground, work, workPerNode);
    this.restart();
  }

  /** Call after the ground has changed. */
  restart(): void {
    this.search.begin([this.pod]);
  }

  costFrom(cell: number): number {
    return this.search.costFrom(cell);
  }

  next(cell: number): number {
    if (cell === this.pod) return NONE;
    const { steps } = this;
    const cost = this.costFrom(cell);
    // Every cheaper cell is settled by now, and only those can pass the test below.
    const { costs } = this.search.tree;
    steps.count = 0;
    this.ground.stepsFrom(cell, steps);
    let i = 0;
    while (costs[steps.nodes[i]] + steps.costs[i] !== cost) i++;
    return steps.nodes[i];
  }
}
