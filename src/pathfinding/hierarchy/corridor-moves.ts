import type { Grid } from '../grid/grid.ts';
import { PrunedMoves } from '../grid/pruned-moves.ts';

/** How far a route may stray from the coarse one, in cells. */
const CORRIDOR_RADIUS = 5;
/** A square is marked round every so many cells of a leg. Up to `2 * CORRIDOR_RADIUS`, the squares cover the whole leg. */
const STRIDE = 8;

/**
 * Limits a search to the cells along a coarse route; any other cell is a dead end. Pruning counts on a cell's
 * neighbours, so it is left off round the rim.
 */
export class CorridorMoves extends PrunedMoves {
  /** Holds `rim` on the corridor's border and `rim + 1` inside. Raising `rim` clears the corridor without touching the array. */
  private readonly stamps: Uint8Array;
  private rim = 0;

  constructor(grid: Grid) {
    super(grid);
    this.stamps = new Uint8Array(grid.size);
  }

  clear(): void {
    this.rim = (this.rim % 254) + 2;
    if (this.rim === 2) this.stamps.fill(0);
  }

  addAround(cell: number, radius = CORRIDOR_RADIUS): void {
    const { width } = this.grid;
    this.markSquare(cell - radius * (width + 1), 2 * radius + 1, this.rim);
    this.markSquare(cell - (radius - 1) * (width + 1), 2 * radius - 1, this.rim + 1);
  }

  addAlong(cells: readonly number[]): void {
    for (let i = 0; i < cells.length; i += STRIDE) this.addAround(cells[i]);
  }

  override leaving(cell: number, parent: number): number {
    return this.stamps[cell] < this.rim ? 0 : super.leaving(cell, parent);
  }

  override onward(cell: number, arrival: number): number {
    const depth = this.stamps[cell] - this.rim;
    if (depth < 0) return 0;
    return super.onward(cell, arrival) | (depth === 0 ? this.grid.movesFrom(cell) : 0);
  }

  /** A box that spills over an edge wraps round to other cells, which does no harm. */
  private markSquare(corner: number, side: number, stamp: number): void {
    const { stamps, grid } = this;
    for (let y = 0; y < side; y++) {
      const first = corner + y * grid.width;
      const end = Math.min(grid.size, first + side);
      for (let cell = Math.max(0, first); cell < end; cell++) {
        stamps[cell] = Math.max(stamps[cell], stamp);
      }
    }
  }
}
