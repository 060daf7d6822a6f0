import type { Steps } from '../dijkstra/space.ts';
import { CELLS_IN_REGION, type RegionSearch } from './region-search.ts';
import type { Bounds } from './tiling.ts';

/** The legs of a region: the cheapest way inside it from each of its gates to each other. */
export class Region {
  /** Gate by gate, the cost to every gate. NaN until `findLegsFrom` has run for that gate. */
  private readonly costs: Float64Array;
  /** Gate by gate, what to add to each local cell's ID for a step back toward the gate. */
  private readonly parentOffsets: Int8Array;

  constructor(
    private readonly regionSearch: RegionSearch,
    readonly bounds: Bounds,
    readonly gates: readonly number[],
  ) {
    this.costs = new Float64Array(gates.length ** 2).fill(NaN);
    this.parentOffsets = new Int8Array(gates.length * CELLS_IN_REGION);
  }

  /** Works out the legs from one gate, given by its place in `gates`. */
  findLegsFrom(from: number): void {
    const { regionSearch, bounds, gates, parentOffsets } = this;
    const { costs, parents } = regionSearch.tree;
    regionSearch.flood(bounds, gates[from], 'forward');
    for (let to = 0; to < gates.length; to++) {
      this.costs[from * gates.length + to] = costs[regionSearch.localCellOf(bounds, gates[to])];
    }
    for (let localCell = 0; localCell < CELLS_IN_REGION; localCell++) {
      parentOffsets[from * CELLS_IN_REGION + localCell] = parents[localCell] - localCell;
    }
  }

  /** Adds a step for each leg from `cell`, if it is a gate. */
  addLegs(cell: number, steps: Steps): void {
    const { gates, costs } = this;
    const from = gates.indexOf(cell);
    if (from < 0) return;
    const row = from * gates.length;
    if (Number.isNaN(costs[row])) this.findLegsFrom(from);
    for (let to = 0; to < gates.length; to++) {
      if (costs[row + to] < Infinity) steps.add(gates[to], costs[row + to]);
    }
  }

  /** The cells of a leg, last first and without the first; none if there is no such leg. */
  legCells(first: number, last: number): number[] {
    const { regionSearch, bounds, gates } = this;
    const from = gates.indexOf(first);
    const to = gates.indexOf(last);
    const cells: number[] = [];
    if (from < 0 || to < 0 || !Number.isFinite(this.costs[from * gates.length + to])) return cells;
    const end = regionSearch.localCellOf(bounds, first);
    let localCell = regionSearch.localCellOf(bounds, last);
    for (; localCell !== end; localCell += this.parentOffsets[from * CELLS_IN_REGION + localCell]) {
      cells.push(regionSearch.cellAt(bounds, localCell));
    }
    return cells;
  }
}
