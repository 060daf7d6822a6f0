import { growArray } from './grow-array.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import type { Grid } from '../grid/grid.ts';

/** A search joins every pair of waypoints on a polygon, so a huge one would take quadratic time. */
const MAX_SIDE = 64;

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The open ground of a grid, cut into rectangles that are each of one cost. */
export class Polygons {
  count = 0;
  costs = new Float64Array(64);
  /** Left, top, right and bottom of each polygon. */
  private boxes = new Int32Array(4 * 64);
  /** The polygon over each cell; NONE for a wall. */
  private readonly owners: Int32Array;

  constructor(private readonly grid: Grid) {
    this.owners = new Int32Array(grid.size).fill(NONE);
    for (let cell = 0; cell < grid.size; cell++) {
      if (this.owners[cell] === NONE && grid.costs[cell] < Infinity) this.growFrom(cell);
    }
  }

  /** The polygon over a cell; NONE for a wall, or outside the grid. */
  at(x: number, y: number, deck: number): number {
    const { grid } = this;
    return grid.contains(x, y) ? this.owners[(deck * grid.height + y) * grid.width + x] : NONE;
  }

  box(polygon: number): Rectangle {
    const { boxes } = this;
    const at = 4 * polygon;
    return { left: boxes[at], top: boxes[at + 1], right: boxes[at + 2], bottom: boxes[at + 3] };
  }

  /** Grows east and south by turns, since squarish polygons have the least border to search. */
  private growFrom(corner: number): void {
    const { grid } = this;
    const { x, y } = grid.position(corner);
    const cost = grid.costs[corner];
    const maxWidth = Math.min(MAX_SIDE, grid.width - x);
    const maxHeight = Math.min(MAX_SIDE, grid.height - y);
    let width = 1;
    let height = 1;
    for (let east = true, south = true; east || south;) {
      east &&= width < maxWidth && this.isFree(corner + width, grid.width, height, cost);
      if (east) width++;
      south &&= height < maxHeight && this.isFree(corner + height * grid.width, 1, width, cost);
      if (south) height++;
    }
    for (let row = 0; row < height; row++) {
      const first = corner + row * grid.width;
      this.owners.fill(this.count, first, first + width);
    }
    this.add([x, y, x + width, y + height], cost);
  }

  /** Whether a row or column of cells is all of one cost, and in no polygon yet. */
  private isFree(first: number, stride: number, length: number, cost: number): boolean {
    for (let i = 0, cell = first; i < length; i++, cell += stride) {
      if (this.grid.costs[cell] !== cost || this.owners[cell] !== NONE) return false;
    }
    return true;
  }

  private add(box: readonly number[], cost: number): void {
    if (this.count === this.costs.length) {
      this.costs = growArray(this.costs, Float64Array);
      this.boxes = growArray(this.boxes, Int32Array);
    }
    this.boxes.set(box, 4 * this.count);
    this.costs[this.count++] = cost;
  }
}
