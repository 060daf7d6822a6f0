import { ALL_DIRECTIONS, DX, DY, STRAIGHTS, TOUCHING } from './directions.ts';
import type { GridLayout } from './grid-layout.ts';

/** What of a Grid decides its moves. */
interface MoveSource extends GridLayout {
  readonly costs: ArrayLike<number>;
  readonly oneWayCells: ReadonlyMap<number, number>;
  readonly diagonals: boolean;
}

/** The directions in which a step may touch a cell.  As a `const`, it is inlined by V8 without a check. */
const allowedDirections = (
  { oneWayCells, costs }: MoveSource,
  cell: number,
  opened?: ReadonlySet<number>,
): number => {
  if (costs[cell] === Infinity && !opened?.has(cell)) return 0;
  return oneWayCells.size > 0 ? ALL_DIRECTIONS & ~(oneWayCells.get(cell) ?? 0) : ALL_DIRECTIONS;
};

/** The directions in which a cell can be left, if any `opened` cells are treated as open ground. */
export function computeMoves(grid: MoveSource, cell: number, opened?: ReadonlySet<number>): number {
  let moves = allowedDirections(grid, cell, opened) & (grid.diagonals ? ALL_DIRECTIONS : STRAIGHTS);
  const x = cell % grid.width;
  const y = ((cell / grid.width) | 0) % grid.height;
  for (let side = 0; side < 8 && moves !== 0; side++) {
    const inside = grid.contains(x + DX[side], y + DY[side]);
    moves &=
      (inside ? allowedDirections(grid, cell + grid.offsets[side], opened) : 0) | ~TOUCHING[side];
  }
  return moves;
}
