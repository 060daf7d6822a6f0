import { type SearchTree, NONE } from '../dijkstra/search-tree.ts';
import { Grid } from '../grid/grid.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { PITCH, type Bounds } from './tiling.ts';

const SIDE = PITCH + 1;

export const PATCH_SIZE = SIDE * SIDE;

/**
 * One region at a time, copied to a grid of its own, which a search cannot leave and which stays in
 * the processor's cache. A spot is a cell's ID in that copy.
 */
export class Patch {
  /** What the latest flood found, by spot. */
  readonly tree: SearchTree;
  private readonly copy: Grid;
  /** For each spot, the directions that stay inside. */
  private readonly inward: Uint8Array;
  private readonly search: PrunedSearch;
  /** A region gets new bounds when it is edited, so the same ones mean the same cells. */
  private loaded: Bounds | undefined;

  constructor(private readonly grid: Grid) {
    this.copy = new Grid({ width: SIDE, height: SIDE, diagonals: grid.diagonals });
    this.inward = this.copy.moves.slice();
    this.search = new PrunedSearch(this.copy);
    this.tree = this.search.tree;
  }

  spotOf({ corner }: Bounds, cell: number): number {
    const y = Math.floor((cell - corner) / this.grid.width);
    return y * SIDE + (cell - corner - y * this.grid.width);
  }

  cellAt({ corner }: Bounds, spot: number): number {
    return corner + Math.floor(spot / SIDE) * this.grid.width + (spot % SIDE);
  }

  /** Finds the cheapest ways inside a region, from `cell` forward or to it backward. */
  flood(bounds: Bounds, cell: number, way: 'forward' | 'backward'): void {
    const { search } = this;
    if (bounds !== this.loaded) this.#load((this.loaded = bounds));
    search.plan({ backward: way === 'backward' }).begin(this.spotOf(bounds, cell));
    search.runTo(NONE);
  }

  #load({ corner, width, height }: Bounds): void {
    const { grid, copy, inward } = this;
    copy.costs.fill(Infinity);
    copy.moves.fill(0);
    copy.barred.clear();
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = corner + y * grid.width + x;
        const spot = y * SIDE + x;
        copy.costs[spot] = grid.costs[cell];
        copy.moves[spot] = grid.moves[cell] & inward[spot];
        const barred = grid.barred.size > 0 && grid.barred.get(cell);
        if (barred) copy.barred.set(spot, barred);
      }
    }
    copy.costRange.touch(0);
    this.search.ground.forget();
  }
}
