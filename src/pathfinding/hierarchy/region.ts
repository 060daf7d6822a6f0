import type { Steps } from '../dijkstra/space.ts';
import { PATCH_SIZE, type Patch } from './patch.ts';
import type { Bounds } from './tiling.ts';

/** The legs of a region: the cheapest way inside it from each of its gates to each other. */
export class Region {
  /** Gate by gate, the cost to every gate. NaN until that gate is surveyed. */
  private readonly costs: Float64Array;
  /** Gate by gate, what to add to each spot for a step back toward the gate. */
  private readonly trails: Int8Array;

  constructor(
    private readonly patch: Patch,
    readonly bounds: Bounds,
    readonly gates: readonly number[],
  ) {
    this.costs = new Float64Array(gates.length ** 2).fill(NaN);
    this.trails = new Int8Array(gates.length * PATCH_SIZE);
  }

  /** Works out the legs from one gate, given by its place in `gates`. */
  survey(from: number): void {
    const { patch, bounds, gates, trails } = this;
    const { costs, parents } = patch.tree;
    patch.flood(bounds, gates[from], 'forward');
    for (let to = 0; to < gates.length; to++) {
      this.costs[from * gates.length + to] = costs[patch.spotOf(bounds, gates[to])];
    }
    for (let spot = 0; spot < PATCH_SIZE; spot++) {
      trails[from * PATCH_SIZE + spot] = parents[spot] - spot;
    }
  }

  /** Adds a step for each leg from `cell`, if it is a gate. */
  addLegs(cell: number, steps: Steps): void {
    const { gates, costs } = this;
    const from = gates.indexOf(cell);
    if (from < 0) return;
    const row = from * gates.length;
    if (Number.isNaN(costs[row])) this.survey(from);
    for (let to = 0; to < gates.length; to++) {
      if (costs[row + to] < Infinity) steps.add(gates[to], costs[row + to]);
    }
  }

  /** The cells of a leg, last first and without the first; none if there is no such leg. */
  trail(first: number, last: number): number[] {
    const { patch, bounds, gates } = this;
    const from = gates.indexOf(first);
    const to = gates.indexOf(last);
    const cells: number[] = [];
    if (from < 0 || to < 0 || !Number.isFinite(this.costs[from * gates.length + to])) return cells;
    const end = patch.spotOf(bounds, first);
    let spot = patch.spotOf(bounds, last);
    for (; spot !== end; spot += this.trails[from * PATCH_SIZE + spot]) {
      cells.push(patch.cellAt(bounds, spot));
    }
    return cells;
  }
}
