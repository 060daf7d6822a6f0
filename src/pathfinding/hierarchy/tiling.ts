import type { Grid } from '../grid/grid.ts';

/** How many cells lie from one border to the next. */
export const REGION_SIZE = 16;

/** The cells of a region, borders included. A deck's east and south edges may cut it short. */
export interface Bounds {
  /** The cell at the top left. */
  readonly corner: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Cuts each deck into square regions, numbered as cells are. Neighbours share the line of cells
 * between them, so every step lies inside a region, along with all that decides its cost.
 */
export class Tiling {
  readonly count: number;
  private readonly across: number;
  private readonly down: number;

  constructor(private readonly grid: Grid) {
    this.across = Math.ceil(grid.width / REGION_SIZE);
    this.down = Math.ceil(grid.height / REGION_SIZE);
    this.count = this.across * this.down * grid.decks;
  }

  /** The regions that hold a cell: two on a border, four where borders cross. */
  regionsAt(cell: number): number[] {
    const { grid, across, down } = this;
    const row = (cell / grid.width) | 0;
    const deck = (row / grid.height) | 0;
    const x = cell - row * grid.width;
    const y = row - deck * grid.height;
    const home = (deck * down + ((y / REGION_SIZE) | 0)) * across + ((x / REGION_SIZE) | 0);
    if (isBorder(x) && isBorder(y)) return [home, home - 1, home - across, home - across - 1];
    if (isBorder(x)) return [home, home - 1];
    return isBorder(y) ? [home, home - across] : [home];
  }

  boundsOf(region: number): Bounds {
    const { grid, across, down } = this;
    const row = Math.floor(region / across);
    const x = REGION_SIZE * (region % across);
    const y = REGION_SIZE * (row % down);
    return {
      corner: grid.id(x, y, Math.floor(row / down)),
      x,
      y,
      width: Math.min(REGION_SIZE + 1, grid.width - x),
      height: Math.min(REGION_SIZE + 1, grid.height - y),
    };
  }
}

function isBorder(coordinate: number): boolean {
  return coordinate > 0 && coordinate % REGION_SIZE === 0;
}
