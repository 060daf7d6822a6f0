import { lowestBit } from '../core/bits.ts';
import { hasBarriers, tollOf, type Barriers } from './barriers.ts';
import { ALL_DIRECTIONS, STRAIGHTS } from './directions.ts';
import type { GridLayout } from './grid-layout.ts';

/** How many of the two cells beside a diagonal must be open: both, one or neither. */
export type Corners = 'avoid' | 'cut' | 'squeeze';

/** @internal What of a Grid decides its moves. */
interface MoveSource extends GridLayout, Barriers {
  readonly costs: ArrayLike<number>;
  readonly diagonals: boolean;
  readonly corners: Corners;
}

/** @internal The directions in which a cell can be left. */
export function computeMoves(grid: MoveSource, cell: number): number {
  const { costs, offsets } = grid;
  if (costs[cell] === Infinity) return 0;
  let open = grid.directionsInside(cell) & (grid.diagonals ? ALL_DIRECTIONS : STRAIGHTS);
  for (let sides = open; sides !== 0; sides &= sides - 1) {
    const side = lowestBit(sides);
    open ^= Number(costs[cell + offsets[side]] === Infinity) << side;
  }
  let moves = movesAmong(open, grid.corners);
  if (!hasBarriers(grid)) return moves;
  for (let left = moves; left !== 0; left &= left - 1) {
    const direction = lowestBit(left);
    if (tollOf(grid, grid, cell, direction) === Infinity) moves ^= 1 << direction;
  }
  return moves;
}

/** @internal The steps that a rule for corners allows, given the set of neighbours that are open. */
export function movesAmong(open: number, corners: Corners): number {
  if (corners === 'squeeze') return open;
  // Diagonal 4 + i lies between straights i and i + 1, so turning the set lines both up with it.
  const before = open & STRAIGHTS;
  const after = ((before >> 1) | (before << 3)) & STRAIGHTS;
  return open & (STRAIGHTS | ((corners === 'cut' ? before | after : before & after) << 4));
}
