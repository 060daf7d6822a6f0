import { NONE } from '../dijkstra/search-tree.ts';
import { hasBarriers } from './barriers.ts';
import type { Grid } from './grid.ts';
import { UNIFORM_COST, FOUR_WAY, ONWARD_MOVES, UNPRUNED, MIXED_COST } from './pruning-table.ts';

const UNSEEN = 0;
/** Past this ratio of the dearest route to the cheapest step, rounding hides which way is shorter. */
const MAX_COST_RATIO = 2 ** 33;
/** A search that rounds costs to whole units has the same trouble if the cheapest step is fewer units than this. */
const MIN_UNITS_PER_STEP = 64;

/** Whether adding the cheapest step to the dearest route still changes the floating-point sum. */
export function hasEnoughPrecision({ costRange, links, typicalStepCost, size }: Grid): boolean {
  return Math.max(costRange.spread, links.dearest / typicalStepCost) * size < MAX_COST_RATIO;
}

/** Says which steps are worth taking from each cell. That depends on the costs round it: see pruning-table.ts. */
export class PrunedMoves {
  /** For each cell, `kind of ground << 11 | moves`, worked out when a search first gets there. */
  private readonly kinds: Uint16Array;
  /** The direction of a step, by the change in ID plus `width + 1`. */
  private readonly directions: Uint8Array;
  private revision = 0;
  private canPrune = false;

  constructor(protected readonly grid: Grid) {
    this.kinds = new Uint16Array(grid.size);
    this.directions = new Uint8Array(2 * grid.width + 3);
    for (let direction = 0; direction < 8; direction++)
      this.directions[grid.offsets[direction] + grid.width + 1] = direction;
  }

  /** Call before each search. `scale` is for one that rounds its costs to whole units. */
  catchUp(scale: number): void {
    const { grid, kinds } = this;
    const isFine = scale === 0 || scale * grid.typicalStepCost >= MIN_UNITS_PER_STEP;
    this.canPrune = grid.width >= 3 && hasEnoughPrecision(grid) && isFine;
    if (this.revision === grid.editLog.revision) return;
    const edited = grid.editLog.since(this.revision);
    if (!edited) this.forget();
    else for (const cell of edited) for (const near of grid.around(cell)) kinds[near] = UNSEEN;
    this.revision = grid.editLog.revision;
  }

  forget(): void {
    this.kinds.fill(UNSEEN);
  }

  /** The directions worth taking from a cell, or NONE where pruning could lose a route. */
  leaving(cell: number, parent: number): number {
    const kind = (this.kinds[cell] ||= this.kindOf(cell)) >> 11;
    if (kind === UNPRUNED || parent === NONE || !this.canPrune) return NONE;
    return this.onward(cell, this.directions[cell - parent + this.grid.width + 1]);
  }

  /** The directions worth taking from a cell, for a walker who came to it in that direction. */
  onward(cell: number, arrival: number): number {
    return ONWARD_MOVES[(this.kinds[cell] ||= this.kindOf(cell)) | (arrival << 8)];
  }

  private kindOf(cell: number): number {
    const { grid } = this;
    const { oneWayCells, edges, costs, diagonals } = grid;
    if (grid.links.byEnd.has(cell)) return UNPRUNED << 11;
    if (hasBarriers(grid)) {
      const isBarrier = (near: number): boolean => oneWayCells.has(near) || edges.has(near);
      if (grid.around(cell).some(isBarrier)) return UNPRUNED << 11;
    }
    let moves = grid.movesFrom(cell);
    // The stronger pruning of even ground is known to be exact only for the default diagonals.
    if (!grid.hasDefaultDiagonals) return (MIXED_COST << 11) | moves;
    if (diagonals && grid.costRange.spread === 1) return (UNIFORM_COST << 11) | moves;
    const inside = grid.directionsInside(cell);
    for (let side = diagonals ? 0 : 4; side < 8; side++) {
      if (!(inside & (1 << side))) continue;
      const cost = costs[cell + grid.offsets[side]];
      if (!diagonals) moves |= Number(cost <= costs[cell]) << side;
      else if (cost !== costs[cell] && cost < Infinity) return (MIXED_COST << 11) | moves;
    }
    return ((diagonals ? UNIFORM_COST : FOUR_WAY) << 11) | moves;
  }
}
