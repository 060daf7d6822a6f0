import { lowestBit } from '../core/bits.ts';
import type { SearchTree } from '../core/search-tree.ts';
import { NONE, type Space, type Steps } from '../core/space.ts';
import { directionOf, DX, DY } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { forcesTurn, onEvenGround } from '../grid/pruning.ts';
import type { Stops } from './stops.ts';

/** Why jump points would not be exact on a grid, if they would not. */
export function whyNoJumps(grid: Grid): string | undefined {
  if (!grid.diagonals) return 'diagonal steps';
  if (grid.costRange.spread > 1) return 'every open cell to cost the same';
  if (grid.barred.size > 0) return 'a grid without one-way cells';
  return grid.links.byEnd.size > 0 ? 'a grid without links' : undefined;
}

/**
 * Jump point search (Harabor and Grastien), as a space for A*. A step is a diagonal run and then a
 * straight one, and ends only where a cheapest route may have to turn.
 */
export class JumpSpace implements Space {
  readonly size: number;
  private goalX = 0;
  private goalRow = 0;
  private cost = 1;
  /** The longest run. Without it, a short query on open ground would scan the whole map. */
  private limit = 0;

  constructor(
    private readonly grid: Grid,
    private readonly stops: Stops,
    private readonly tree: SearchTree,
  ) {
    this.size = grid.size;
  }

  aim(start: number, goal: number): this {
    const { width, costRange } = this.grid;
    this.stops.catchUp();
    this.cost = costRange.cheapest;
    this.goalX = goal % width;
    this.goalRow = (goal / width) | 0;
    const across = Math.abs((start % width) - this.goalX);
    this.limit = 32 + 2 * Math.max(across, Math.abs(((start / width) | 0) - this.goalRow));
    return this;
  }

  stepsFrom(cell: number, steps: Steps): void {
    const { moves, width } = this.grid;
    const parent = this.tree.parents[cell];
    const row = (cell / width) | 0;
    const x = cell - row * width;
    let onward = moves[cell];
    if (parent !== NONE) onward = onEvenGround(this.arrival(parent, x, row), onward);
    steps.count = 0;
    for (; onward !== 0; onward &= onward - 1) {
      const direction = lowestBit(onward);
      if (direction < 4) this.runStraight(cell, x, row, direction, 0, steps);
      else this.runDiagonally(cell, x, row, direction, steps);
    }
  }

  /** Every cell on a path of jump points. */
  fillIn(jumps: readonly number[]): number[] {
    const { width } = this.grid;
    let cell = jumps[0];
    const cells = [cell];
    for (let i = 1; i < jumps.length; i++) {
      let dx = (jumps[i] % width) - (cell % width);
      let dy = ((jumps[i] / width) | 0) - ((cell / width) | 0);
      while (dx !== 0 || dy !== 0) {
        const stepX = dx > 0 ? 1 : dx >> 31;
        const stepY = dy > 0 ? 1 : dy >> 31;
        cells.push((cell += stepY * width + stepX));
        dx -= stepX;
        dy -= stepY;
      }
    }
    return cells;
  }

  /** A jump ends on its straight part, if it has one. */
  private arrival(parent: number, x: number, row: number): number {
    const parentRow = (parent / this.grid.width) | 0;
    const dx = x - (parent - parentRow * this.grid.width);
    const dy = row - parentRow;
    const lean = Math.abs(dx) - Math.abs(dy);
    return directionOf(lean < 0 ? 0 : dx, lean > 0 ? 0 : dy);
  }

  private runDiagonally(
    cell: number,
    x: number,
    row: number,
    direction: number,
    steps: Steps,
  ): void {
    const { moves, offsets } = this.grid;
    for (let run = 1; moves[cell] & (1 << direction); run++) {
      cell += offsets[direction];
      x += DX[direction];
      row += DY[direction];
      if (run === this.limit || (x === this.goalX && row === this.goalRow)) {
        return steps.add(cell, this.cost * Math.SQRT2 * run);
      }
      this.runStraight(cell, x, row, direction & 3, run, steps);
      this.runStraight(cell, x, row, (direction + 1) & 3, run, steps);
    }
  }

  private runStraight(
    cell: number,
    x: number,
    row: number,
    direction: number,
    diagonals: number,
    steps: Steps,
  ): void {
    const { moves, offsets } = this.grid;
    if (!(moves[cell] & (1 << direction))) return;
    let run = this.stops.run(x, row, direction, this.limit);
    const inLine = direction & 1 ? x === this.goalX : row === this.goalRow;
    const toGoal = inLine
      ? DX[direction] * (this.goalX - x) + DY[direction] * (this.goalRow - row)
      : 0;
    if (toGoal > 0 && toGoal <= run) run = toGoal;
    const end = cell + run * offsets[direction];
    if (run === toGoal || run === this.limit || forcesTurn(direction, moves[end])) {
      steps.add(end, this.cost * (run + Math.SQRT2 * diagonals));
    }
  }
}
