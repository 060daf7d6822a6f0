import { NONE } from '../dijkstra/search-tree.ts';
import { DX, DY } from './directions.ts';
import type { Grid } from './grid.ts';
import { EVEN, FOUR_WAY, ONWARD, TANGLED, UNEVEN } from './pruning.ts';

const UNSEEN = 0;
/** Past this ratio of the dearest route to the cheapest step, rounding hides which way is shorter. */
const RESOLUTION = 2 ** 33;
/** It does so too with fewer whole units than this to the cheapest step. */
const COARSEST = 64;

/** Whether the cheapest step still counts when it is added to the dearest route. */
export function keepsEveryStep({ costRange, links, typicalStepCost, size }: Grid): boolean {
  return Math.max(costRange.spread, links.dearest / typicalStepCost) * size < RESOLUTION;
}

/** The kind of ground round each cell, which decides the steps that are worth taking from it. */
export class Ground {
  /** For each cell, `kind of ground << 11 | moves`, worked out when a search first gets there. */
  private readonly kinds: Uint16Array;
  /** The direction of a step, by the change in ID plus `width + 1`. */
  private readonly directions: Uint8Array;
  private revision = 0;
  private isSound = false;

  constructor(protected readonly grid: Grid) {
    this.kinds = new Uint16Array(grid.size);
    this.directions = new Uint8Array(2 * grid.width + 3);
    grid.offsets.forEach(
      (offset, direction) => (this.directions[offset + grid.width + 1] = direction),
    );
  }

  /** Call before each search. `scale` is for one that rounds its costs to whole units. */
  catchUp(scale: number): void {
    const { grid, kinds } = this;
    const isFine = scale === 0 || scale * grid.typicalStepCost >= COARSEST;
    this.isSound = grid.width >= 3 && keepsEveryStep(grid) && isFine;
    if (this.revision === grid.journal.revision) return;
    const edited = grid.journal.since(this.revision);
    if (!edited) this.forget();
    else for (const cell of edited) for (const near of grid.around(cell)) kinds[near] = UNSEEN;
    this.revision = grid.journal.revision;
  }

  forget(): void {
    this.kinds.fill(UNSEEN);
  }

  /** The directions worth taking from a cell, or NONE where pruning could lose a route. */
  leaving(cell: number, parent: number): number {
    const kind = (this.kinds[cell] ||= this.#kindOf(cell)) >> 11;
    if (kind === TANGLED || parent === NONE || !this.isSound) return NONE;
    return this.onward(cell, this.directions[cell - parent + this.grid.width + 1]);
  }

  /** The directions worth taking from a cell, for a walker who came to it in that direction. */
  onward(cell: number, arrival: number): number {
    return ONWARD[(this.kinds[cell] ||= this.#kindOf(cell)) | (arrival << 8)];
  }

  #kindOf(cell: number): number {
    const { grid } = this;
    const { barred, costs, diagonals } = grid;
    if (grid.links.byEnd.has(cell)) return TANGLED << 11;
    if (barred.size > 0 && grid.around(cell).some((near) => barred.has(near))) return TANGLED << 11;
    const x = cell % grid.width;
    const y = ((cell / grid.width) | 0) % grid.height;
    let moves = grid.moves[cell];
    for (let side = diagonals ? 0 : 4; side < 8; side++) {
      if (!grid.holds(x + DX[side], y + DY[side])) continue;
      const cost = costs[cell + grid.offsets[side]];
      if (!diagonals) moves |= Number(cost <= costs[cell]) << side;
      else if (cost !== costs[cell] && cost < Infinity) return (UNEVEN << 11) | moves;
    }
    return ((diagonals ? EVEN : FOUR_WAY) << 11) | moves;
  }
}
