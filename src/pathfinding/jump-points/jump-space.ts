import { lowestBit } from '../core/bits.ts';
import { type SearchTree, NONE } from '../dijkstra/search-tree.ts';
import type { Space, Steps } from '../dijkstra/space.ts';
import { directionOf, DX, DY } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { movesAtUniformCost } from '../grid/pruning-table.ts';
import type { JumpDistances } from './jump-distances.ts';

/** Why jump points would not be exact on a grid, if they would not. */
export function whyNoJumps(grid: Grid): string | undefined {
  return grid.diagonals ? whyNotUniform(grid) : 'diagonal steps';
}

/** What a grid lacks, unless every step costs its length times one price, both ways, with no short cut. */
export function whyNotUniform(grid: Grid): string | undefined {
  if (!grid.hasDefaultDiagonals) return 'the default corners and diagonalCost';
  if (grid.edges.size > 0) return 'a grid without edges';
  if (grid.costRange.spread > 1) return 'every open cell to cost the same';
  if (grid.oneWayCells.size > 0) return 'a grid without one-way cells';
  return grid.links.byEnd.size > 0 ? 'a grid without links' : undefined;
}

/**
 * Jump point search (Harabor and Grastien), as a space for A*. A step is a diagonal run and then a
 * straight one, and ends only where a cheapest route may have to turn.
 */
export class JumpSpace implements Space {
  readonly size: number;
  private readonly goalX: number;
  /** Counted over all decks. */
  private readonly goalY: number;
  private readonly cost: number;
  /** The longest sweep. Without it, a short query on open ground would cross the whole map. */
  private readonly limit: number;

  constructor(
    private readonly grid: Grid,
    private readonly distances: JumpDistances,
    private readonly tree: SearchTree,
    start: number,
    goal: number,
  ) {
    const { width, costRange } = grid;
    distances.catchUp();
    this.size = grid.size;
    this.cost = costRange.cheapest;
    this.goalX = goal % width;
    this.goalY = (goal / width) | 0;
    const across = Math.abs((start % width) - this.goalX);
    this.limit = 32 + 2 * Math.max(across, Math.abs(((start / width) | 0) - this.goalY));
  }

  stepsFrom(cell: number, steps: Steps): void {
    const { width } = this.grid;
    const parent = this.tree.parents[cell];
    const row = (cell / width) | 0;
    const x = cell - row * width;
    let onward = this.grid.movesFrom(cell);
    if (parent !== NONE) onward = movesAtUniformCost(this.arrival(parent, x, row), onward);
    const toGoalX = this.goalX - x;
    const toGoalY = this.goalY - row;
    steps.count = 0;
    for (; onward !== 0; onward &= onward - 1) {
      const direction = lowestBit(onward);
      const across = DX[direction] * toGoalX;
      const down = DY[direction] * toGoalY;
      if (direction >= 4) {
        const toGoalLine = Math.min(across, down);
        this.sweep(cell, direction, toGoalLine > 0 ? toGoalLine : this.limit, steps);
        continue;
      }
      const ahead = (direction & 1 ? toGoalX : toGoalY) === 0 ? across + down : 0;
      if (ahead > 0 && ahead <= this.distances.length(cell, direction)) {
        steps.add(cell + ahead * this.grid.offsets[direction], this.cost * ahead);
      } else if (this.distances.endsAtTurn(cell, direction)) this.addRun(cell, direction, 0, steps);
    }
  }

  /** A jump ends on its straight part, if it has one. */
  private arrival(parent: number, x: number, row: number): number {
    const parentRow = (parent / this.grid.width) | 0;
    const dx = x - (parent - parentRow * this.grid.width);
    const dy = row - parentRow;
    const lean = Math.abs(dx) - Math.abs(dy);
    return directionOf(lean < 0 ? 0 : dx, lean > 0 ? 0 : dy);
  }

  /** Goes diagonally for up to `limit` steps, and adds each straight run off it that ends at a turn. */
  private sweep(cell: number, direction: number, limit: number, steps: Steps): void {
    const { distances, grid } = this;
    const offset = grid.offsets[direction];
    for (let diagonals = 1; grid.movesFrom(cell) & (1 << direction); diagonals++) {
      cell += offset;
      if (diagonals === limit) return steps.add(cell, this.cost * Math.SQRT2 * diagonals);
      // The two straight directions that the diagonal lies between.
      for (let turn = 0; turn < 2; turn++) {
        const side = (direction + turn) & 3;
        if (distances.endsAtTurn(cell, side)) this.addRun(cell, side, diagonals, steps);
      }
    }
  }

  private addRun(cell: number, direction: number, diagonals: number, steps: Steps): void {
    const length = this.distances.length(cell, direction);
    const end = cell + length * this.grid.offsets[direction];
    steps.add(end, this.cost * (length + Math.SQRT2 * diagonals));
  }
}
