import { Steps, type Space } from '../pathfinding/core/space.ts';
import type { Grid } from '../pathfinding/index.ts';

export const TICKS_PER_COST = 10;

/** A grid whose steps cost the whole ticks that they take, so the cheapest route is the one charged least. */
export class TickSpace implements Space {
  readonly size: number;
  private readonly grid: Grid;
  private readonly steps = new Steps();

  constructor(grid: Grid) {
    this.grid = grid;
    this.size = grid.size;
  }

  stepsFrom(cell: number, steps: Steps): void {
    this.grid.stepsFrom(cell, steps);
    for (let i = 0; i < steps.count; i++) {
      steps.costs[i] = Math.max(1, Math.round(TICKS_PER_COST * steps.costs[i]));
    }
  }

  /** The ticks of a single step, or Infinity if there is no such step. */
  stepTicks(from: number, to: number): number {
    const { steps } = this;
    this.stepsFrom(from, steps);
    for (let i = 0; i < steps.count; i++) if (steps.nodes[i] === to) return steps.costs[i];
    return Infinity;
  }
}
