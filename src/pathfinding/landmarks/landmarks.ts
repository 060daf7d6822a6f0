import type { SearchTree } from '../dijkstra/search-tree.ts';
import { Grid } from '../grid/grid.ts';
import { LandmarkTable } from './landmark-table.ts';

/** With more cells than this made cheaper, the table is not coming back. */
const PAST_HOPE = 4096;

/** A landmark table, and whether it still holds: it does while no step is cheaper than it was. */
export class Landmarks {
  readonly table: LandmarkTable;
  /** The grid as it was, with every one-way cell and link made two-way. Those only take steps away. */
  private readonly surveyed: Grid;
  /** The cells that are now cheaper than the table believes. */
  private readonly undercut = new Set<number>();
  private revision: number;

  constructor(
    private readonly grid: Grid,
    tree: SearchTree,
  ) {
    const { width, height, decks, costs, diagonals } = grid;
    this.surveyed = new Grid({ width, height, decks, costs, diagonals });
    for (const [cell, links] of grid.links.byEnd) {
      for (const { farEnd, cost, costBack } of links) {
        this.surveyed.setLink(cell, farEnd, Math.min(cost, costBack));
      }
    }
    this.revision = grid.journal.revision;
    this.table = new LandmarkTable(this.surveyed, tree);
  }

  /** A door that shuts and opens again leaves this true. */
  get holds(): boolean {
    const { grid, undercut } = this;
    if (this.revision !== grid.journal.revision && undercut.size <= PAST_HOPE) {
      for (const cell of grid.journal.since(this.revision) ?? grid.costs.keys()) {
        if (!this.#isUndercut(cell)) undercut.delete(cell);
        else if (undercut.add(cell).size > PAST_HOPE) break;
      }
      this.revision = grid.journal.revision;
    }
    return undercut.size === 0;
  }

  #isUndercut(cell: number): boolean {
    const { grid, surveyed } = this;
    if (grid.costs[cell] < surveyed.costs[cell]) return true;
    return grid.links.at(cell).some(({ farEnd, cost }) => {
      const known = surveyed.links.at(cell).find((link) => link.farEnd === farEnd);
      return cost < (known?.cost ?? Infinity);
    });
  }
}
