import { type SearchTree, NONE } from '../dijkstra/search-tree.ts';
import { STRAIGHT_UNITS } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { LandmarkPlacer } from './landmark-placer.ts';

export const COLUMNS = 20;
/** The most that a table holds. Any greater cost is cut to it, which only weakens a bound. */
export const CEILING = 2 ** 31 - 1;
/** A smaller region is searched through faster than its landmarks would be read. */
const MIN_REGION_CELLS = 16;

/**
 * Two columns for each landmark, in whole units: every cell's cost to it, and every cell's cost from
 * it. By the triangle inequality, getting from one cell to another costs at least as much as the first
 * falls between them, or the second rises.
 */
export class LandmarkTable {
  readonly units: Int32Array;
  /** Units to a cost of 1. */
  readonly scale: number;
  private readonly isSymmetric: boolean;
  private readonly cellCount: number;

  /** Every step of `grid` must have a step back, so that it falls into separate regions. */
  constructor(grid: Grid, tree: SearchTree) {
    const search = new PrunedSearch(grid, tree).plan({});
    const regions = regionsOf(grid, search);
    const widest = regions.reduce((most, { radius }) => Math.max(most, radius), 0);
    const span = Math.min(1e300, Math.max(1e-280, 2 * widest));
    this.scale = STRAIGHT_UNITS * 2 ** Math.floor(Math.log2(CEILING / STRAIGHT_UNITS / span));
    this.isSymmetric = grid.costRange.spread === 1;
    this.cellCount = grid.size;
    this.units = new Int32Array(this.startOf(COLUMNS));
    for (const region of regions) this.mark(region, search);
  }

  /** Where a column begins in `units`. On uniform ground both of a landmark's columns are the same. */
  startOf(column: number): number {
    return (this.isSymmetric ? column >> 1 : column) * this.cellCount;
  }

  /** Gives a region landmarks of its own. */
  private mark({ cells, farEnd }: Region, search: PrunedSearch): void {
    const { units } = this;
    const { costs } = search.tree;
    const placer = new LandmarkPlacer(cells);
    for (let column = 0, landmark = farEnd; column < COLUMNS; column++) {
      const isOutward = column % 2 === 1;
      if (this.isSymmetric && !isOutward) continue;
      // Rounding each step down keeps the bounds true along every step, and not only end to end.
      search.plan({ backward: !isOutward, scale: this.scale }).begin(landmark);
      search.runTo(NONE);
      const first = this.startOf(column);
      for (let i = 0; i < cells.length; i++)
        units[first + cells[i]] = Math.min(CEILING, costs[cells[i]]);
      if (isOutward) landmark = placer.after(landmark, costs);
    }
  }
}

interface Region {
  readonly cells: Int32Array;
  readonly farEnd: number;
  /** The cost from the region's first cell to its far end. */
  readonly radius: number;
}

function regionsOf(grid: Grid, search: PrunedSearch): Region[] {
  const regions: Region[] = [];
  const seen = new Uint8Array(grid.size);
  for (let seed = 0; seed < grid.size; seed++) {
    if (seen[seed] || grid.costs[seed] === Infinity) continue;
    search.begin(seed);
    // Unlike `runTo`, this reaches the cells roughly in order of cost.
    search.runUntil(() => false);
    const reached = search.tree.reached();
    for (let i = 0; i < reached.length; i++) seen[reached[i]] = 1;
    if (reached.length < MIN_REGION_CELLS) continue;
    // Not the very last cell: a few that cost a billion would leave the rest no precision.
    const farEnd = reached[Math.floor(0.999 * reached.length)];
    regions.push({ cells: reached.toSorted(), farEnd, radius: search.tree.costs[farEnd] });
  }
  return regions;
}
