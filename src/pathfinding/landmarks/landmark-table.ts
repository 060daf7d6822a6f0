import { type SearchTree, NONE } from '../dijkstra/search-tree.ts';
import type { Grid } from '../grid/grid.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';

export const COLUMNS = 20;
const CEILING = 2 ** 31 - 1;
/** A smaller region is searched through faster than its landmarks would be read. */
const MIN_REGION_CELLS = 16;
/**
 * √2 times this is 275807.000002. In such units a diagonal loses too little by rounding to spoil
 * A*'s tie-break, so a search across open ground still follows one route.
 */
const PELL_NUMBER = 195025;

/**
 * Two columns for each landmark, in whole units: every cell's cost to it, and minus every cell's cost
 * from it. By the triangle inequality, getting from one cell to another costs at least as much as
 * any column falls between them.
 */
export class LandmarkTable {
  readonly units: Int32Array;
  /** Units to a cost of 1. */
  readonly scale: number;

  /** Every step of `grid` must have a step back, so that it falls into separate regions. */
  constructor(grid: Grid, tree: SearchTree) {
    const search = new PrunedSearch(grid, tree).plan({});
    const regions = regionsOf(grid, search);
    const widest = regions.reduce((most, { radius }) => Math.max(most, radius), 0);
    const span = Math.min(1e300, Math.max(1e-280, 2 * widest));
    this.scale = PELL_NUMBER * 2 ** Math.floor(Math.log2(CEILING / PELL_NUMBER / span));
    this.units = new Int32Array(grid.size * COLUMNS);
    for (const region of regions) this.mark(region, search);
  }

  /**
   * Gives a region landmarks of its own. Each is far from those before it, and out toward the edge,
   * because a landmark gives its best bounds for trips that head straight toward it or away.
   */
  private mark({ cells, farEnd }: Region, search: PrunedSearch): void {
    const { units } = this;
    const { costs } = search.tree;
    const gaps = new Float64Array(cells.length).fill(Infinity);
    const totals = new Float64Array(cells.length);
    for (let column = 0, landmark = farEnd; column < COLUMNS; column++) {
      const isOutward = column % 2 === 1;
      // Rounding each step down keeps the bounds true along every step, and not only end to end.
      search.plan({ backward: !isOutward, scale: this.scale }).begin(landmark);
      search.runTo(NONE);
      let bestScore = 0;
      for (let i = 0; i < cells.length; i++) {
        const cost = Math.min(CEILING, costs[cells[i]]);
        units[column * costs.length + cells[i]] = isOutward ? -cost : cost;
        if (!isOutward) continue;
        gaps[i] = Math.min(gaps[i], cost);
        totals[i] += cost;
        const score = gaps[i] * totals[i] * totals[i];
        if (score <= bestScore) continue;
        bestScore = score;
        landmark = cells[i];
      }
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
