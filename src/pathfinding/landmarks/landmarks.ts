import type { SearchTree } from '../dijkstra/search-tree.ts';
import { Grid } from '../grid/grid.ts';
import { LandmarkTable } from './landmark-table.ts';

/** Once more cells than this have been made cheaper, the table is given up for good. */
const MAX_CHEAPER_CELLS = 4096;

/** A landmark table, and whether it is still valid: it is while no step is cheaper than it was. */
export class Landmarks {
  readonly table: LandmarkTable;
  /** The grid as it was, with no edges, and every one-way cell and link made two-way. So no step is dearer. */
  private readonly snapshot: Grid;
  /** The cells that are now cheaper than when the table was built. */
  private readonly cheaperCells = new Set<number>();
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
    const { grid, cheaperCells } = this;
    if (this.revision !== grid.editLog.revision && cheaperCells.size <= MAX_CHEAPER_CELLS) {
      for (const cell of grid.editLog.since(this.revision) ?? grid.costs.keys()) {
        if (!this.isCheaper(cell)) cheaperCells.delete(cell);
        else if (cheaperCells.add(cell).size > MAX_CHEAPER_CELLS) break;
      }
      this.revision = grid.editLog.revision;
    }
    return cheaperCells.size === 0;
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
