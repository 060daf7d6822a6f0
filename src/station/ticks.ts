import type { Grid } from '../pathfinding/index.ts';
import { Steps, type ReversibleSpace } from '../pathfinding/internal.ts';

/** A tick uses one unit of air. Players and level files count both in tiles of deck plating. */
export const TICKS_PER_COST = 10;

export function toTicks(cost: number): number {
  return Math.round(TICKS_PER_COST * cost);
}

/** The most that the ground of one tile can cost. */
export const MAX_COST = 1_000_000;

/** What a straight step onto ground of some cost is charged: a whole number of ticks, and at least one. */
export function chargedCost(cost: number): number {
  return Math.max(1, toTicks(cost)) / TICKS_PER_COST;
}

/**
 * A grid whose steps cost the whole ticks that they take, so the cheapest route is the one that
 * uses the least air. Hazards are crossed only by straight steps: no diagonal enters one, leaves one or
 * cuts its corner.
 */
export class TickSpace implements ReversibleSpace {
  readonly size: number;
  readonly typicalStepCost = TICKS_PER_COST;
  private readonly steps = new Steps();

  constructor(
    readonly grid: Grid,
    private readonly hazards: ReadonlySet<number> = new Set(),
  ) {
    this.size = grid.size;
  }

  stepsFrom(cell: number, steps: Steps): void {
    this.grid.stepsFrom(cell, steps);
    this.convertToTicks(cell, steps);
  }

  stepsInto(cell: number, steps: Steps): void {
    this.grid.stepsInto(cell, steps);
    this.convertToTicks(cell, steps);
  }

  /** The ticks of a single step, or Infinity if there is no such step. */
  stepTicks(from: number, to: number): number {
    const { steps } = this;
    this.stepsFrom(from, steps);
    for (let i = 0; i < steps.count; i++) if (steps.nodes[i] === to) return steps.costs[i];
    return Infinity;
  }

  private convertToTicks(cell: number, steps: Steps): void {
    const { count, nodes, costs } = steps;
    steps.count = 0;
    for (let i = 0; i < count; i++) {
      if (!this.isDiagonalByHazard(cell, nodes[i]))
        steps.add(nodes[i], Math.max(1, toTicks(costs[i])));
    }
  }

  private isDiagonalByHazard(from: number, to: number): boolean {
    const { hazards } = this;
    if (hazards.size === 0) return false;
    const dx = (to % this.grid.width) - (from % this.grid.width);
    if (dx === 0 || to === from + dx) return false;
    return hazards.has(from) || hazards.has(to) || hazards.has(from + dx) || hazards.has(to - dx);
  }
}
