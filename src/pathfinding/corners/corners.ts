import { NONE } from '../dijkstra/search-tree.ts';
import { directionOf } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { JumpDistances } from '../jump-points/jump-distances.ts';

/** Corners are numbered along bands of this many rows, so that neighbours lie close together in memory. */
const BAND_ROWS = 16;

/**
 * The open cells that touch the outer corner of a wall, and which of them a cell can see. One cell sees
 * another if every shortest way between them, were there no walls, is open and passes no such corner.
 */
export class Corners {
  /** Each corner's cell. A corner's number is its place here. */
  readonly cells: Int32Array;
  /** Each cell's number as a corner, or NONE. */
  readonly numbers: Int32Array;
  private readonly runs: JumpDistances;

  constructor(protected readonly grid: Grid) {
    const numbers = (this.numbers = new Int32Array(grid.size).fill(NONE));
    const cells: number[] = [];
    const { width, size } = grid;
    for (let top = 0; top < size; top += BAND_ROWS * width) {
      const end = Math.min(size, top + BAND_ROWS * width);
      for (let x = 0; x < width; x++) {
        for (let cell = top + x; cell < end; cell += width) {
          if (isCorner(grid, cell)) numbers[cell] = cells.push(cell) - 1;
        }
      }
    }
    this.cells = Int32Array.from(cells);
    this.runs = new JumpDistances(grid, (cell) => numbers[cell] !== NONE);
    this.runs.catchUp();
  }

  /** The number of each corner that a cell sees. */
  seenFrom(cell: number): number[] {
    const seen: number[] = [];
    const { diagonals } = this.grid;
    // The four straight lines from the cell come first. The ground between them is covered by sweeps: along the
    // diagonals on either side of each line or, on a 4-way grid, along the cell's row, looking up and down.
    for (let side = 0; side < 4; side++) {
      const reach = this.look(cell, side, Infinity, seen);
      const [left, right] = [(side + 3) & 3, (side + 1) & 3];
      if (diagonals) {
        this.sweep(cell, 4 + left, side, reach, seen);
        this.sweep(cell, 4 + side, side, reach, seen);
      } else if (side % 2 === 1) {
        this.sweep(cell, left, side, reach, seen);
        this.sweep(cell, right, side, reach, seen);
      }
    }
    return seen;
  }

  /** Whether the way that `fillIn` takes from one cell to another is open. */
  isDirect(from: number, to: number): boolean {
    const { grid } = this;
    const { width, offsets } = grid;
    for (let cell = from; cell !== to;) {
      const dx = (to % width) - (cell % width);
      const direction = directionOf(dx, grid.diagonals || dx === 0 ? to - cell - dx : 0);
      if (!(grid.movesFrom(cell) & (1 << direction))) return false;
      cell += offsets[direction];
    }
    return true;
  }

  /**
   * Steps along one direction, and looks to one side from each cell. A wall or a corner that one look meets
   * hides whatever is as far out from all the later ones.
   */
  private sweep(cell: number, along: number, side: number, reach: number, seen: number[]): void {
    const { grid } = this;
    // A corner on the diagonal itself is seen too. Two sweeps follow each diagonal, so only one of them lists it.
    const listsCornerAhead = along === 4 + side;
    while ((reach > 0 || listsCornerAhead) && grid.movesFrom(cell) & (1 << along)) {
      cell += grid.offsets[along];
      if (this.numbers[cell] !== NONE) {
        if (listsCornerAhead) seen.push(this.numbers[cell]);
        return;
      }
      reach = this.look(cell, side, reach, seen);
    }
  }

  /** Returns how far the next look may reach. */
  private look(cell: number, direction: number, reach: number, seen: number[]): number {
    const length = this.runs.length(cell, direction);
    if (length > reach) return reach;
    if (!this.runs.endsAtTurn(cell, direction)) return length;
    seen.push(this.numbers[cell + length * this.grid.offsets[direction]]);
    return length - 1;
  }
}

function isCorner(grid: Grid, cell: number): boolean {
  const { costs, offsets } = grid;
  const open = grid.movesFrom(cell);
  for (let side = 0; side < 4; side++) {
    const pair = (1 << side) | (1 << ((side + 1) & 3));
    if ((open & pair) === pair && costs[cell + offsets[4 + side]] === Infinity) return true;
  }
  return false;
}
