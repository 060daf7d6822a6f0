import { lowestBit } from '../core/bits.ts';
import type { Grid } from '../grid/grid.ts';
import { forcesTurn } from '../grid/pruning.ts';

/**
 * Where a straight run has to stop: before a wall, or at a forced turn. Each direction has a bit for
 * every cell, in the order in which a walker meets them, so a run crosses 32 cells at a read.
 */
export class Stops {
  private readonly bits: Int32Array;
  private readonly rows: number;
  private revision = -Infinity;

  constructor(private readonly grid: Grid) {
    this.rows = grid.height * grid.decks;
    this.bits = new Int32Array(Math.ceil((4 * grid.size) / 32));
  }

  catchUp(): void {
    const { grid } = this;
    if (this.revision === grid.journal.revision) return;
    const edited = grid.journal.since(this.revision);
    if (edited) for (const cell of edited) for (const near of grid.around(cell)) this.mark(near);
    else for (let cell = 0; cell < grid.size; cell++) this.mark(cell);
    this.revision = grid.journal.revision;
  }

  /** The steps from a cell to the next stop, up to `limit`. The first step must be open. */
  run(x: number, row: number, direction: number, limit: number): number {
    const { bits } = this;
    const from = this.indexOf(x, row, direction);
    let at = from + 1;
    let word = bits[at >> 5] >>> (at & 31);
    while (word === 0) {
      at = (at | 31) + 1;
      if (at - from >= limit) return limit;
      word = bits[at >> 5];
    }
    return Math.min(limit, at + lowestBit(word) - from);
  }

  private mark(cell: number): void {
    const { bits, grid } = this;
    const moves = grid.moves[cell];
    const row = (cell / grid.width) | 0;
    for (let direction = 0; direction < 4; direction++) {
      const at = this.indexOf(cell - row * grid.width, row, direction);
      if (!(moves & (1 << direction)) || forcesTurn(direction, moves)) bits[at >> 5] |= 1 << at;
      else bits[at >> 5] &= ~(1 << at);
    }
  }

  private indexOf(x: number, row: number, direction: number): number {
    const { size, width } = this.grid;
    const along = direction & 1 ? x * this.rows + row : row * width + x;
    return direction * size + (direction & 2 ? size - 1 - along : along);
  }
}
