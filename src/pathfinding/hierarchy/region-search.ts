import { type SearchTree, NONE } from '../dijkstra/search-tree.ts';
import { Grid } from '../grid/grid.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { REGION_SIZE, type Bounds } from './tiling.ts';

const SIDE = REGION_SIZE + 1;

export const CELLS_IN_REGION = SIDE * SIDE;

/**
 * One region at a time, copied to a grid of its own, which a search cannot leave and which stays in
 * the processor's cache. A local cell is an ID in that copy.
 */
export class RegionSearch {
  /** What the latest flood found, by local cell. */
  readonly tree: SearchTree;
  private readonly copy: Grid;
  /** For each local cell, the directions that stay inside. */
  private readonly inward: Uint8Array;
  private readonly search: PrunedSearch;
  /** A region gets new bounds when it is edited, so the same ones mean the same cells. */
  private loaded: Bounds | undefined;

  constructor(private readonly grid: Grid) {
    const { diagonals, corners, diagonalCost } = grid;
    this.copy = new Grid({ width: SIDE, height: SIDE, diagonals, corners, diagonalCost });
    this.inward = this.copy.knownMoves.map((_, cell) => this.copy.movesFrom(cell));
    this.search = new PrunedSearch(this.copy);
    this.tree = this.search.tree;
  }

  localCellOf({ corner }: Bounds, cell: number): number {
    const y = Math.floor((cell - corner) / this.grid.width);
    return y * SIDE + (cell - corner - y * this.grid.width);
  }

  cellAt({ corner }: Bounds, localCell: number): number {
    return corner + Math.floor(localCell / SIDE) * this.grid.width + (localCell % SIDE);
  }

  /** Finds the cheapest ways inside a region, from `cell` forward or to it backward. */
  flood(bounds: Bounds, cell: number, way: 'forward' | 'backward'): void {
    const { search } = this;
    if (bounds !== this.loaded) this.load((this.loaded = bounds));
    search.plan({ backward: way === 'backward' }).begin(this.localCellOf(bounds, cell));
    search.runTo(NONE);
  }

  private load({ corner, width, height }: Bounds): void {
    const { grid, copy, inward } = this;
    copy.costs.fill(Infinity);
    copy.knownMoves.fill(0);
    copy.oneWayCells.clear();
    copy.edges.clear();
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = corner + y * grid.width + x;
        const localCell = y * SIDE + x;
        copy.storeCost(localCell, grid.costs[cell]);
        copy.knownMoves[localCell] = grid.movesFrom(cell) & inward[localCell];
        const oneWayCells = grid.oneWayCells.size > 0 && grid.oneWayCells.get(cell);
        if (oneWayCells) copy.oneWayCells.set(localCell, oneWayCells);
        const edges = grid.edges.size > 0 && grid.edges.get(cell);
        if (edges) copy.edges.set(localCell, edges);
      }
    }
    copy.costRange.touchAll();
    this.search.prunedMoves.forget();
  }
}
