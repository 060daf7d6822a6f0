import { lowestBit } from '../core/bits.ts';
import type { SearchTree } from '../core/search-tree.ts';
import { NONE, type ReversibleSpace, type Steps } from '../core/space.ts';
import { DX, DY, LENGTH } from './directions.ts';
import type { Grid } from './grid.ts';
import { EVEN, EVEN_FOUR_WAY, ONWARD, UNEVEN } from './pruning.ts';

const UNSEEN = 0;
/** Near a link or a one-way cell, the parent may not have had the steps that it seems to. */
const TANGLED = 4;
/** Past this ratio of the dearest route to the cheapest step, rounding hides which way is shorter. */
const RESOLUTION = 2 ** 33;

/**
 * A grid without the steps that cannot improve on the way through a cell's parent. On even ground
 * that leaves one or three of the eight. Every cell is still reached, and at its least cost.
 */
export class PrunedGrid implements ReversibleSpace {
  readonly size: number;
  /** For each cell, `kind of ground << 11 | moves`, worked out when a search first gets there. */
  private readonly kinds: Uint16Array;
  /** The direction of a step, by the change in ID plus `width + 1`. */
  private readonly directions: Uint8Array;
  private revision: number;

  constructor(
    private readonly grid: Grid,
    private readonly tree: SearchTree,
  ) {
    this.size = grid.size;
    this.kinds = new Uint16Array(grid.size);
    this.directions = new Uint8Array(2 * grid.width + 3);
    grid.offsets.forEach(
      (offset, direction) => (this.directions[offset + grid.width + 1] = direction),
    );
    this.revision = grid.journal.revision;
  }

  get grain(): number {
    return this.grid.grain;
  }

  /** Call before each search. Gives the whole grid where pruning could lose a route. */
  ifSound(): ReversibleSpace {
    const { grid, kinds } = this;
    if (this.revision !== grid.journal.revision) {
      const edited = grid.journal.since(this.revision);
      if (!edited) kinds.fill(UNSEEN);
      else for (const cell of edited) for (const near of grid.around(cell)) kinds[near] = UNSEEN;
      this.revision = grid.journal.revision;
    }
    const spread = Math.max(grid.costRange.spread, grid.links.dearest / grid.grain);
    return grid.width >= 3 && spread * grid.size < RESOLUTION ? this : grid;
  }

  stepsFrom(cell: number, steps: Steps): void {
    let moves = this.onward(cell);
    if (moves === NONE) return this.grid.stepsFrom(cell, steps);
    const { costs, offsets } = this.grid;
    const { nodes, costs: stepCosts } = steps;
    let count = 0;
    for (; moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const next = cell + offsets[direction];
      nodes[count] = next;
      stepCosts[count++] = LENGTH[direction] * costs[next];
    }
    steps.count = count;
  }

  stepsInto(cell: number, steps: Steps): void {
    let moves = this.onward(cell);
    if (moves === NONE) return this.grid.stepsInto(cell, steps);
    const { costs, offsets } = this.grid;
    for (steps.count = 0; moves !== 0; moves &= moves - 1) {
      steps.add(cell + offsets[lowestBit(moves)], LENGTH[lowestBit(moves)] * costs[cell]);
    }
  }

  /** The directions worth taking, or NONE if nothing can be pruned. */
  private onward(cell: number): number {
    const { grid, kinds } = this;
    const kind = kinds[cell] || (kinds[cell] = (this.kindOf(cell) << 11) | grid.moves[cell]);
    const parent = this.tree.parents[cell];
    if (kind >> 11 === TANGLED || parent === NONE) return NONE;
    const arrival = this.directions[cell - parent + grid.width + 1];
    return ONWARD[kind | (arrival << 8)];
  }

  private kindOf(cell: number): number {
    const { grid } = this;
    const { barred, costs, diagonals } = grid;
    if (grid.links.byEnd.has(cell)) return TANGLED;
    if (barred.size > 0 && grid.around(cell).some((near) => barred.has(near))) return TANGLED;
    const x = cell % grid.width;
    const y = ((cell / grid.width) | 0) % grid.height;
    for (let side = diagonals ? 0 : 4; side < 8; side++) {
      if (!grid.holds(x + DX[side], y + DY[side])) continue;
      const cost = costs[cell + grid.offsets[side]];
      if (diagonals ? cost !== costs[cell] && cost < Infinity : cost > costs[cell]) return UNEVEN;
    }
    return diagonals ? EVEN : EVEN_FOUR_WAY;
  }
}
