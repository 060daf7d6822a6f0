import { ALL_DIRECTIONS, DX, DY, STRAIGHTS, TOUCHING } from './directions.ts';
import type { Lattice } from './lattice.ts';

/** What of a Grid decides its moves. */
interface MoveSource extends Lattice {
  readonly costs: ArrayLike<number>;
  readonly barred: ReadonlyMap<number, number>;
  readonly diagonals: boolean;
}

/** The directions in which a step may touch a cell. A constant, so that calls need no check. */
const admitted = (
  { barred, costs }: MoveSource,
  cell: number,
  opened?: ReadonlySet<number>,
): number => {
  if (costs[cell] === Infinity && !opened?.has(cell)) return 0;
  return barred.size > 0 ? ALL_DIRECTIONS & ~(barred.get(cell) ?? 0) : ALL_DIRECTIONS;
};

/** The directions in which a cell can be left, taking any `opened` cells for no walls. */
export function workOutMoves(grid: MoveSource, cell: number, opened?: ReadonlySet<number>): number {
  let moves = admitted(grid, cell, opened) & (grid.diagonals ? ALL_DIRECTIONS : STRAIGHTS);
  const x = cell % grid.width;
  const y = ((cell / grid.width) | 0) % grid.height;
  for (let side = 0; side < 8 && moves !== 0; side++) {
    const inside = grid.holds(x + DX[side], y + DY[side]);
    moves &= (inside ? admitted(grid, cell + grid.offsets[side], opened) : 0) | ~TOUCHING[side];
  }
  return moves;
}
