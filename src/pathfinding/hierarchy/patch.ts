import { Dijkstra } from '../core/dijkstra.ts';
import { NONE, reversed } from '../core/space.ts';
import { Grid } from '../grid/grid.ts';
import { PITCH, type Bounds } from './tiling.ts';

const SIDE = PITCH + 1;

export const PATCH_SIZE = SIDE * SIDE;

/**
 * One region at a time, copied to a grid of its own, which a search cannot leave and which stays in
 * the processor's cache. A spot is a cell's ID in that copy.
 */
export class Patch {
  private readonly copy = new Grid({ width: SIDE, height: SIDE });
  /** For each spot, the directions that stay inside. */
  private readonly inward = this.copy.moves.slice();
  private readonly forward = new Dijkstra(this.copy);
  private readonly backward = new Dijkstra(reversed(this.copy), this.forward.tree);
  /** What the latest flood found, by spot. */
  readonly tree = this.forward.tree;

  constructor(private readonly grid: Grid) {}

  spotOf({ corner }: Bounds, cell: number): number {
    const y = Math.floor((cell - corner) / this.grid.width);
    return y * SIDE + (cell - corner - y * this.grid.width);
  }

  cellAt({ corner }: Bounds, spot: number): number {
    return corner + Math.floor(spot / SIDE) * this.grid.width + (spot % SIDE);
  }

  /** Finds the cheapest ways inside a region, from `cell` forward or to it backward. */
  flood(bounds: Bounds, cell: number, way: 'forward' | 'backward'): void {
    const search = way === 'forward' ? this.forward : this.backward;
    this.load(bounds);
    search.begin(this.spotOf(bounds, cell));
    search.runTo(NONE);
  }

  private load({ corner, width, height }: Bounds): void {
    const { grid, copy, inward } = this;
    copy.moves.fill(0);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = corner + y * grid.width + x;
        const spot = y * SIDE + x;
        copy.costs[spot] = grid.costs[cell];
        copy.moves[spot] = grid.moves[cell] & inward[spot];
      }
    }
  }
}
