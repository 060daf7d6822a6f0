import type { SearchTree } from '../dijkstra/search-tree.ts';
import { Grid } from '../grid/grid.ts';
import { LandmarkTable } from './landmark-table.ts';

/** Once more cells than this have been made cheaper, or dearer, they are taken to stay so. */
const MAX_CHANGED_CELLS = 4096;

/** A landmark table, and whether it is still valid: it is while no step is cheaper than it was. */
export class Landmarks {
  readonly table: LandmarkTable;
  /** The grid as it was, with no edges, and every one-way cell and link made two-way. So no step is dearer. */
  private readonly snapshot: Grid;
  /** The cells that are now cheaper than when the table was built. */
  private readonly cheaperCells = new Set<number>();
  private readonly dearerCells = new Set<number>();
  private revision: number;

  constructor(
    private readonly grid: Grid,
    tree: SearchTree,
  ) {
    const { width, height, decks, costs, diagonals, corners, diagonalCost } = grid;
    this.snapshot = new Grid({ width, height, decks, costs, diagonals, corners, diagonalCost });
    for (const [cell, links] of grid.links.byEnd) {
      for (const { farEnd, cost, costBack } of links) {
        this.snapshot.setLink(cell, farEnd, Math.min(cost, costBack));
      }
    }
    this.revision = grid.editLog.revision;
    this.table = new LandmarkTable(this.snapshot, tree);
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
