import type { Space, Steps } from '../core/space.ts';
import type { Grid } from '../grid/grid.ts';
import type { Bounds } from './tiling.ts';

/** How far a route may stray from the coarse one, in cells. */
const LEEWAY = 3;

/** The part of a grid that lies along a coarse route. */
export class Corridor implements Space {
  readonly size: number;
  /** Equal to `stamp` inside the corridor, so that clearing it is seldom more than a new stamp. */
  private readonly stamps: Uint8Array;
  private stamp = 0;

  constructor(private readonly grid: Grid) {
    this.size = grid.size;
    this.stamps = new Uint8Array(grid.size);
  }

  clear(): void {
    this.stamp = (this.stamp % 0xff) + 1;
    if (this.stamp === 1) this.stamps.fill(0);
  }

  addRegion({ corner, width, height }: Bounds): void {
    this.addBox(corner, width, height);
  }

  addAround(cell: number): void {
    this.addBox(cell - LEEWAY * (this.grid.width + 1), 2 * LEEWAY + 1, 2 * LEEWAY + 1);
  }

  /** The box round one cell of a trail holds the next few, so those need none of their own. */
  addTrail(cells: readonly number[]): void {
    for (let i = 0; i < cells.length; i += LEEWAY) this.addAround(cells[i]);
  }

  stepsFrom(cell: number, steps: Steps): void {
    const { stamps, stamp } = this;
    this.grid.stepsFrom(cell, steps);
    const { nodes, costs } = steps;
    let kept = 0;
    for (let i = 0; i < steps.count; i++) {
      if (stamps[nodes[i]] !== stamp) continue;
      nodes[kept] = nodes[i];
      costs[kept++] = costs[i];
    }
    steps.count = kept;
  }

  /** A box that spills over an edge wraps round to other cells, which does no harm. */
  private addBox(corner: number, width: number, height: number): void {
    const { stamps, stamp, size } = this;
    for (let y = 0; y < height; y++) {
      const first = corner + y * this.grid.width;
      const end = Math.min(size, first + width);
      for (let cell = Math.max(0, first); cell < end; cell++) stamps[cell] = stamp;
    }
  }
}
