import { checkArguments, checkCount, isList, shown } from '../core/checks.ts';
import { checkNode } from '../dijkstra/space.ts';
import { ALL_DIRECTIONS, directionOf, DX, DY, TOUCHING } from './directions.ts';

/** @internal */
export const MAX_CELLS = 4096 * 4096;

/** A cell, counted from 0 at the top left of the first deck. */
export interface Position {
  x: number;
  y: number;
  deck: number;
}

/** A cell's ID, or its column and row. A Phaser tile will do. The deck is 0 unless it is given. */
export type Cell = number | { readonly x: number; readonly y: number; readonly deck?: number };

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
    this.offsets = new Int32Array(DX).map((dx, side) => DY[side] * width + dx);
  }

  /** Throws a RangeError outside the grid. */
  id(x: number, y: number, deck = 0): number {
    if (!this.isCell(x, y)) {
      throw new RangeError(`(${shown(x)}, ${shown(y)}) is not a cell of the ${this.shape} grid`);
    }
    checkNode(deck, this.decks, 'Deck');
    return (deck * this.height + y) * this.width + x;
  }

  position(cell: Cell): Position {
    if (arguments.length > 1) checkArguments(arguments, 1, 'Write grid.position(id)');
    const id = this.idOf(cell, 'Cell');
    const row = Math.floor(id / this.width);
    return { x: id % this.width, y: row % this.height, deck: Math.floor(row / this.height) };
  }

  /** @internal Checks a cell that a caller gave, and names it by `role` in any error. */
  idOf(cell: Cell, role: string): number {
    if (typeof cell === 'number') {
      checkNode(cell, this.size, role);
      return cell;
    }
    if (typeof cell?.x !== 'number' || typeof cell.y !== 'number') {
      const given = isList(cell) || shown(cell) !== 'an object' ? shown(cell) : 'another object';
      throw new RangeError(`${role} must be { x, y } or grid.id(x, y), not ${given}`);
    }
    const { x, y, deck = 0 } = cell;
    if (!this.isCell(x, y)) {
      const advice = this.contains(x, y) ? 'write Math.floor of x and y' : 'count in tiles, from 0';
      throw new RangeError(
        `${role} (${x}, ${y}) is not a cell of the ${this.shape} grid: ${advice}`,
      );
    }
    return this.id(x, y, deck);
  }

  /** @internal The direction of the step from a cell to its neighbour; -1 for any other pair. */
  directionBetween(from: number, to: number): number {
    const { width, height } = this;
    const fromRow = Math.floor(from / width);
    const toRow = Math.floor(to / width);
    const dx = (to % width) - (from % width);
    const isNear = Math.abs(dx) <= 1 && Math.abs(toRow - fromRow) <= 1;
    const isOneDeck = Math.floor(fromRow / height) === Math.floor(toRow / height);
    return isNear && isOneDeck ? directionOf(dx, toRow - fromRow) : -1;
  }

  /** @internal The directions in which a cell has a neighbour, as a set. */
  directionsInside(cell: number): number {
    const { width, height } = this;
    const row = (cell / width) | 0;
    const x = cell - row * width;
    const y = row % height;
    let outside = 0;
    if (x === width - 1) outside |= TOUCHING[0];
    if (y === height - 1) outside |= TOUCHING[1];
    if (x === 0) outside |= TOUCHING[2];
    if (y === 0) outside |= TOUCHING[3];
    return ALL_DIRECTIONS & ~outside;
  }

  /** @internal The cells from `least` to `most` columns and rows past `cell`, cut to its deck. */
  cellsNear(cell: number, least: number, most: number): number[] {
    const { width, height } = this;
    const x = cell % width;
    const y = ((cell / width) | 0) % height;
    const cells: number[] = [];
    for (let dy = Math.max(least, -y); dy <= most && y + dy < height; dy++) {
      for (let dx = Math.max(least, -x); dx <= most && x + dx < width; dx++) {
        cells.push(cell + dy * width + dx);
      }
    }
    return cells;
  }

  /** @internal */
  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private isCell(x: number, y: number): boolean {
    return Number.isInteger(x) && Number.isInteger(y) && this.contains(x, y);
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
