import type { SearchTree } from '../dijkstra/search-tree.ts';
import { Grid } from '../grid/grid.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { CEILING, LandmarkTable, regionsOf, STRAIGHT_UNITS } from './landmark-table.ts';

/** Distances kept for each cell. */
const DISTANCES = 18;
/** Once more cells than this have been made cheaper, or dearer, they are taken to stay so. */
const MAX_CHANGED_CELLS = 4096;

/** A grid's landmark table, and whether it is still valid: it is while no step is cheaper than it was. */
export class Landmarks {
  readonly table: LandmarkTable;
  /** The table's units to a cost of 1. */
  readonly scale: number;
  /** The grid as it was, with no edges, and every one-way cell and link made two-way. So no step is dearer. */
  private readonly snapshot: Pick<Grid, 'costs' | 'links'>;
  /** The cells that are now cheaper than when the table was built. */
  private readonly cheaperCells = new Set<number>();
  private readonly dearerCells = new Set<number>();
  private revision: number;

  constructor(
    private readonly grid: Grid,
    tree: SearchTree,
    hasCorners: boolean,
  ) {
    const { width, height, decks, costs, diagonals, corners, diagonalCost } = grid;
    const snapshot = new Grid({ width, height, decks, costs, diagonals, corners, diagonalCost });
    for (const [cell, links] of grid.links.byEnd) {
      for (const { farEnd, cost, costBack } of links) {
        snapshot.setLink(cell, farEnd, Math.min(cost, costBack));
      }
    }
    this.snapshot = { costs: snapshot.costs, links: snapshot.links };
    this.revision = grid.editLog.revision;

    const search = new PrunedSearch(snapshot, tree).plan({});
    const regions = regionsOf(search, (cell) => costs[cell] < Infinity);
    const widest = regions.reduce((most, { radius }) => Math.max(most, radius), 0);
    const span = Math.min(1e300, Math.max(1e-280, 2 * widest));
    this.scale = STRAIGHT_UNITS * 2 ** Math.floor(Math.log2(CEILING / STRAIGHT_UNITS / span));
    // With one cost everywhere a landmark needs one distance and not two, so twice as many fit. A grid with
    // a graph of corners spends the saving on that instead.
    const isSymmetric = grid.costRange.spread === 1;
    const count = isSymmetric && !hasCorners ? DISTANCES : DISTANCES / 2;
    this.table = new LandmarkTable(grid.size, count, isSymmetric);
    // Rounding each step down keeps the bounds true along every step, and not only end to end.
    for (const region of regions)
      this.table.mark(region, (backward) => search.plan({ backward, scale: this.scale }));
  }

  /** A door that shuts and opens again leaves this true. */
  get isValid(): boolean {
    this.catchUp();
    return this.cheaperCells.size === 0;
  }

  /** Whether every cell costs just what it did. */
  get hasSameCosts(): boolean {
    return this.isValid && this.dearerCells.size === 0;
  }

  private catchUp(): void {
    const { grid, cheaperCells, dearerCells, snapshot } = this;
    if (this.revision === grid.editLog.revision || cheaperCells.size > MAX_CHANGED_CELLS) return;
    for (const cell of grid.editLog.since(this.revision) ?? grid.costs.keys()) {
      if (!this.isCheaper(cell)) cheaperCells.delete(cell);
      else if (cheaperCells.add(cell).size > MAX_CHANGED_CELLS) break;
      if (dearerCells.size > MAX_CHANGED_CELLS) continue;
      if (grid.costs[cell] > snapshot.costs[cell]) dearerCells.add(cell);
      else dearerCells.delete(cell);
    }
    this.revision = grid.editLog.revision;
  }

  private isCheaper(cell: number): boolean {
    const { grid, snapshot } = this;
    if (grid.costs[cell] < snapshot.costs[cell]) return true;
    return grid.links.at(cell).some(({ farEnd, cost }) => {
      const known = snapshot.links.at(cell).find((link) => link.farEnd === farEnd);
      return cost < (known?.cost ?? Infinity);
    });
  }
}
