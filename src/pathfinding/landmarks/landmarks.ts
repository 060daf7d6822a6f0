import { Dijkstra } from '../core/dijkstra.ts';
import type { SearchTree } from '../core/search-tree.ts';
import { NONE } from '../core/space.ts';
import type { Grid } from '../grid/grid.ts';
import type { Link } from '../grid/links.ts';
import { CEILING, EvenMetric, WALL } from './even-metric.ts';

export const LANDMARKS = 20;
/** Each cell has a row in the table: its distance to each landmark, then half its own cost. */
export const ROW = LANDMARKS + 1;
/** A smaller region is searched through faster than its landmarks would be read. */
const WORTH_MARKING = 16;
/** With more cells than this made cheaper, the tables are not coming back. */
const PAST_HOPE = 4096;

/**
 * Distances to a few far-flung cells. By the triangle inequality, two cells are at least as far apart
 * as their distances to a landmark differ. That holds while no cost falls below what it was.
 */
export class Landmarks {
  readonly table: Int32Array;
  readonly scale: number;
  private readonly links: ReadonlyMap<number, readonly Link[]>;
  /** The cells that are now cheaper than the table believes. */
  private readonly undercut = new Set<number>();
  private revision: number;

  constructor(
    private readonly grid: Grid,
    tree: SearchTree,
  ) {
    const metric = new EvenMetric(grid);
    this.scale = metric.scale;
    this.links = new Map(grid.links.byEnd);
    this.revision = grid.journal.revision;
    this.table = new Int32Array(grid.size * ROW);

    const search = new Dijkstra(metric, tree);
    const gaps = new Float64Array(grid.size).fill(Infinity);
    for (let cell = 0; cell < grid.size; cell++) {
      this.table[cell * ROW + LANDMARKS] = metric.halves[cell];
      if (metric.halves[cell] !== WALL && gaps[cell] === Infinity) this.mark(cell, search, gaps);
    }
  }

  /** Whether the bounds still hold. A door that shuts and opens again leaves them so. */
  get hold(): boolean {
    const { grid, undercut } = this;
    if (this.revision !== grid.journal.revision && undercut.size <= PAST_HOPE) {
      for (const cell of grid.journal.since(this.revision) ?? grid.costs.keys()) {
        if (!this.isUndercut(cell)) undercut.delete(cell);
        else if (undercut.add(cell).size > PAST_HOPE) break;
      }
      this.revision = grid.journal.revision;
    }
    return undercut.size === 0;
  }

  /** Gives a connected region landmarks of its own, each as far as can be from those before it. */
  private mark(seed: number, search: Dijkstra, gaps: Float64Array): void {
    const { table } = this;
    const { costs } = search.tree;
    search.begin(seed);
    search.runTo(NONE);
    const region = search.tree.reached().toSorted();
    let landmark = region.reduce((far, cell) => (costs[cell] > costs[far] ? cell : far));
    if (region.length < WORTH_MARKING) return region.forEach((cell) => (gaps[cell] = 0));

    for (let column = 0; column < LANDMARKS; column++) {
      search.begin(landmark);
      search.runTo(NONE);
      let widest = 0;
      for (let i = 0; i < region.length; i++) {
        const cell = region[i];
        table[cell * ROW + column] = Math.min(CEILING, costs[cell]);
        gaps[cell] = Math.min(gaps[cell], costs[cell]);
        if (gaps[cell] > widest) widest = gaps[(landmark = cell)];
      }
    }
  }

  private isUndercut(cell: number): boolean {
    const cost = this.grid.costs[cell];
    const half = this.table[cell * ROW + LANDMARKS];
    if (half === WALL ? cost < Infinity : cost * this.scale < 2 * half) return true;
    return this.grid.links.at(cell).some((link) => {
      const known = this.links.get(cell)?.find(({ farEnd }) => farEnd === link.farEnd);
      return !known || link.cost < Math.min(known.cost, known.costBack);
    });
  }
}
