import { BucketQueue } from '../core/bucket-queue.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import { Steps } from '../dijkstra/space.ts';
import type { Grid } from '../grid/grid.ts';
import { floodTo } from '../grid/pruned-search.ts';

/** The same step costs, added in another order, give a slightly different sum. A change this small is ignored. */
const ROUNDING = 2 ** -46;

/**
 * Every cell's cost to the nearest goal, kept true through edits, after Ramalingam and Reps. A repair
 * first withdraws each cost that no route bears out any more. It then runs Dijkstra's algorithm from
 * the cells round the withdrawn and the edited ones, for as long as that makes anything cheaper.
 */
export class RepairedCosts {
  readonly costs: Float64Array;
  /** The cell to step to. NONE on a goal, and meaningless where the cost is Infinity. */
  readonly nextCells: Int32Array;
  private readonly queue = new BucketQueue();
  private readonly steps = new Steps();
  /** 1 for a cell whose present cost has yet to be offered to its neighbours. */
  private readonly isQueued: Uint8Array;
  private revision = -Infinity;

  constructor(
    private readonly grid: Grid,
    private readonly goals: ReadonlySet<number>,
  ) {
    this.costs = new Float64Array(grid.size);
    this.nextCells = new Int32Array(grid.size);
    this.isQueued = new Uint8Array(grid.size);
    this.catchUp();
  }

  catchUp(): void {
    const { grid } = this;
    if (this.revision === grid.editLog.revision) return;
    const edited = grid.editLog.since(this.revision);
    this.revision = grid.editLog.revision;
    if (!edited) return this.rebuild();
    const near = edited.flatMap((cell) => grid.around(cell));
    this.lower([...near, ...this.withdraw(near)]);
  }

  private rebuild(): void {
    const { costs, parents } = floodTo(this.grid, this.goals);
    this.costs.set(costs);
    this.nextCells.set(parents);
  }

  /** Withdraws the costs that no longer hold, among the suspects and all whose routes pass them. */
  private withdraw(near: readonly number[]): number[] {
    const { costs, grid, nextCells, steps } = this;
    const suspects = near.slice();
    const withdrawn: number[] = [];
    for (let head = 0; head < suspects.length; head++) {
      const cell = suspects[head];
      if (costs[cell] === Infinity || nextCells[cell] === NONE || this.keepsCost(cell)) continue;
      costs[cell] = Infinity;
      withdrawn.push(cell);
      // A step that an edit has removed is not listed here, but it began on one of the first suspects.
      grid.stepsInto(cell, steps);
      for (let i = 0; i < steps.count; i++) {
        if (nextCells[steps.nodes[i]] === cell) suspects.push(steps.nodes[i]);
      }
    }
    return withdrawn;
  }

  /** Looks for a step that bears out the cell's cost. On even ground there is often a second one. */
  private keepsCost(cell: number): boolean {
    const { costs, nextCells, steps } = this;
    const most = (1 + ROUNDING) * costs[cell];
    this.grid.stepsFrom(cell, steps);
    for (let i = 0; i < steps.count; i++) {
      const next = steps.nodes[i];
      if (steps.costs[i] + costs[next] > most) continue;
      // A new step must lead nearer the goal, or the two ends of a free link could name each other.
      if (next !== nextCells[cell] && costs[next] >= costs[cell]) continue;
      nextCells[cell] = next;
      return true;
    }
    return false;
  }

  /** Gives each seed its best step, and spreads every improvement outward, cheapest first. */
  private lower(seeds: readonly number[]): void {
    const { costs, grid, isQueued, queue, steps } = this;
    queue.clear(grid.typicalStepCost);
    for (const cell of seeds) {
      grid.stepsFrom(cell, steps);
      let best = NONE;
      let least = Infinity;
      for (let i = 0; i < steps.count; i++) {
        const cost = steps.costs[i] + costs[steps.nodes[i]];
        if (cost >= least) continue;
        best = steps.nodes[i];
        least = cost;
      }
      this.offer(cell, best, least);
    }
    while (queue.size > 0) {
      const cell = queue.pop();
      if (!isQueued[cell]) continue;
      isQueued[cell] = 0;
      grid.stepsInto(cell, steps);
      for (let i = 0; i < steps.count; i++) {
        this.offer(steps.nodes[i], cell, steps.costs[i] + costs[cell]);
      }
    }
  }

  private offer(cell: number, next: number, cost: number): void {
    if (!(cost < (1 - ROUNDING) * this.costs[cell])) return;
    this.costs[cell] = cost;
    this.nextCells[cell] = next;
    this.isQueued[cell] = 1;
    this.queue.push(cell, cost);
  }
}
