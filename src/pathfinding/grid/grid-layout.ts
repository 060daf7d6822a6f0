import { checkArguments, checkCount, checkId, shown } from '../core/checks.ts';
import { DX, DY } from './directions.ts';

/** @internal */
export const MAX_CELLS = 4096 * 4096;

/** A cell, counted from 0 at the top left of the first deck. */
export interface Position {
  x: number;
  y: number;
  deck: number;
}

/** In tiles; a cell's centre is at +0.5. */
export interface Point {
  x: number;
  y: number;
  /** Only on a grid with several decks. */
  deck?: number;
}

/** North is toward row 0. */
export type Heading = 'east' | 'south' | 'west' | 'north';

/** How the cells of a grid are numbered: row by row, and deck by deck. */
export abstract class GridLayout {
  /** The number of cells. IDs run from 0 to `size - 1`. */
  readonly size: number;
  /** @internal What a step in each direction adds to an ID. */
  readonly offsets: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly decks: number,
  ) {
    checkCount(width, 'width');
    checkCount(height, 'height');
    checkCount(decks, 'decks');
    this.size = width * height * decks;
    if (this.size > MAX_CELLS) {
      throw new RangeError(`A ${this.shape} grid is over the limit of 4096×4096 cells`);
    }
    this.offsets = Int32Array.from(DX, (dx, direction) => DY[direction] * width + dx);
  }

  /** Throws a RangeError outside the grid. */
  id(x: number, y: number, deck = 0): number {
    if (!Number.isInteger(x) || !Number.isInteger(y) || !this.contains(x, y)) {
      throw new RangeError(`(${shown(x)}, ${shown(y)}) is not a cell of the ${this.shape} grid`);
    }
    checkId(deck, this.decks, 'Deck');
    return (deck * this.height + y) * this.width + x;
  }

  position(id: number): Position {
    if (arguments.length > 1) checkArguments(arguments, 1, 'Write grid.position(id)');
    checkId(id, this.size, 'Cell');
    const row = Math.floor(id / this.width);
    return { x: id % this.width, y: row % this.height, deck: Math.floor(row / this.height) };
  }

  /** @internal */
  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @internal As an error message gives it. */
  protected get shape(): string {
    return `${this.width}×${this.height}${this.decks > 1 ? `×${this.decks}` : ''}`;
  }
}

/** @internal */
export function centreOf(layout: GridLayout, cell: number): Required<Point> {
  const { x, y, deck } = layout.position(cell);
  return { x: x + 0.5, y: y + 0.5, deck };
}
