import { checkCount, checkId, shown } from '../core/checks.ts';
import type { Steps } from '../core/space.ts';
import { ALL_DIRECTIONS, DX, DY, firstOf, LENGTH, STRAIGHTS, TOUCHING } from './directions.ts';

const MAX_CELLS = 4096 * 4096;

export interface GridOptions {
  width: number;
  height: number;
  /** Row by row, the cost of entering each cell: above 0, or Infinity for a wall. Default all 1. */
  costs?: ArrayLike<number>;
  /** Allows diagonal steps, at √2 × the entered cell and never round a wall's corner. Default true. */
  diagonals?: boolean;
}

export interface Position {
  x: number;
  y: number;
}

/** A map of square cells, each with an integer ID and a cost to enter. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly diagonals: boolean;
  /** The number of cells. IDs run from 0 to `size - 1`. */
  readonly size: number;
  /** @internal */
  readonly costs: Float64Array;
  /** The directions in which each cell can be left, kept so that a search tests no bounds or corners. */
  private readonly moves: Uint8Array;
  /** What a step in each direction adds to an ID. */
  private readonly offsets: Int32Array;

  constructor({ width, height, costs, diagonals = true }: GridOptions) {
    checkCount(width, 'width');
    checkCount(height, 'height');
    this.width = width;
    this.height = height;
    this.diagonals = diagonals;
    this.size = width * height;
    if (this.size > MAX_CELLS) {
      throw new RangeError(`A ${width}×${height} grid is over the limit of 4096×4096 cells`);
    }
    if (costs !== undefined && costs.length !== this.size) {
      throw new RangeError(
        `costs has ${costs.length} values, but a ${width}×${height} grid needs ${this.size}`,
      );
    }

    this.costs = new Float64Array(this.size);
    for (let id = 0; id < this.size; id++) this.storeCost(id, costs === undefined ? 1 : costs[id]);
    this.offsets = Int32Array.from(DX, (dx, direction) => DY[direction] * width + dx);
    this.moves = new Uint8Array(this.size);
    this.refreshMoves(0, 0, width - 1, height - 1);
  }

  id(x: number, y: number): number {
    if (!Number.isInteger(x) || !Number.isInteger(y) || !this.holds(x, y)) {
      throw new RangeError(
        `(${shown(x)}, ${shown(y)}) is not a cell of the ${this.width}×${this.height} grid`,
      );
    }
    return y * this.width + x;
  }

  position(id: number): Position {
    checkId(id, this.size, 'Cell');
    return { x: id % this.width, y: Math.floor(id / this.width) };
  }

  costAt(id: number): number {
    checkId(id, this.size, 'Cell');
    return this.costs[id];
  }

  /** Every later search sees the new cost. */
  setCost(id: number, cost: number): void {
    const { x, y } = this.position(id);
    this.storeCost(id, cost);
    this.refreshMoves(x - 1, y - 1, x + 1, y + 1);
  }

  /** @internal */
  stepsFrom(cell: number, steps: Steps): void {
    const { costs, offsets } = this;
    let count = 0;
    for (let moves = this.moves[cell]; moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves);
      const next = cell + offsets[direction];
      steps.nodes[count] = next;
      steps.costs[count++] = LENGTH[direction] * costs[next];
    }
    steps.count = count;
  }

  /** @internal */
  holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private storeCost(id: number, cost: number): void {
    if (typeof cost !== 'number' || !(cost > 0)) {
      throw new RangeError(
        `Cell ${id} cannot cost ${shown(cost)}: a cost is above 0, or Infinity for a wall`,
      );
    }
    this.costs[id] = cost;
  }

  private refreshMoves(left: number, top: number, right: number, bottom: number): void {
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if (!this.holds(x, y)) continue;
        let moves = this.admits(x, y) & (this.diagonals ? ALL_DIRECTIONS : STRAIGHTS);
        for (let side = 0; side < 8; side++) {
          moves &= this.admits(x + DX[side], y + DY[side]) | ~TOUCHING[side];
        }
        this.moves[y * this.width + x] = moves;
      }
    }
  }

  /** The directions in which a step may touch this cell. */
  private admits(x: number, y: number): number {
    return this.holds(x, y) && this.costs[y * this.width + x] < Infinity ? ALL_DIRECTIONS : 0;
  }
}
