import type { Space, Steps } from '../core/space.ts';
import { firstOf } from '../grid/directions.ts';
import { Grid } from '../grid/grid.ts';

/** Keeps every sum that a guide makes within 32 bits. */
export const CEILING = 2 ** 29;
export const WALL = -1;
/** A typical cell costs about 2 to this power, in units. */
const PRECISION = 13;

/**
 * A grid whose steps cost the same both ways, in whole units, so that one 32-bit table serves as the
 * distance to a landmark and from it. A straight step is charged half of each cell that it joins;
 * then a route's true cost is at least its cost here, plus half its last cell, less half its first.
 * Everything is rounded down step by step, which keeps that bound consistent.
 */
export class EvenMetric implements Space {
  readonly size: number;
  /** Units to a cost of 1. A power of two, so that scaling adds no rounding noise. */
  readonly scale: number;
  /** Half of each cell's cost in units, or WALL. */
  readonly halves: Int32Array;
  /** Without one-way cells: those only take steps away, so they can come and go freely. */
  private readonly moves: Uint8Array;

  constructor(private readonly grid: Grid) {
    this.size = grid.size;
    this.scale = 2 ** Math.min(1000, PRECISION - Math.round(meanMagnitude(grid.costs)));
    this.halves = new Int32Array(grid.size);
    for (let cell = 0; cell < grid.size; cell++) {
      // A link is not charged its ends' costs, so the bound cannot count on them.
      const cost = grid.links.at(cell).length > 0 ? 0 : grid.costs[cell];
      const half = Math.min(CEILING, Math.floor((cost * this.scale) / 2));
      this.halves[cell] = grid.costs[cell] === Infinity ? WALL : half;
    }
    const { width, height, decks, costs, diagonals } = grid;
    this.moves = (
      grid.barred.size > 0 ? new Grid({ width, height, decks, costs, diagonals }) : grid
    ).moves;
  }

  stepsFrom(cell: number, steps: Steps): void {
    const { grid, halves } = this;
    const here = halves[cell];
    let count = 0;
    for (let moves = this.moves[cell]; moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves);
      const next = cell + grid.offsets[direction];
      const there = halves[next];
      steps.nodes[count] = next;
      steps.costs[count++] =
        direction < 4
          ? here + there
          : Math.floor(2 * Math.SQRT2 * Math.min(here, there)) + Math.abs(here - there);
    }
    steps.count = count;
    if (grid.decks === 1) return;
    for (const { farEnd, cost, costBack } of grid.links.at(cell)) {
      const units = Math.min(CEILING, Math.floor(Math.min(cost, costBack) * this.scale));
      if (halves[farEnd] !== WALL) steps.add(farEnd, units);
    }
  }
}

/** The mean power of two of the open cells' costs. A few huge ones hardly move it. */
function meanMagnitude(costs: Float64Array): number {
  let sum = 0;
  let count = 0;
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell] === Infinity) continue;
    sum += Math.log2(costs[cell]);
    count++;
  }
  return count > 0 ? sum / count : 0;
}
