import { lowestBit } from '../core/bits.ts';
import { hasBarriers, tollOf, type Barriers } from './barriers.ts';
import { ALL_DIRECTIONS, DX, DY, STRAIGHTS } from './directions.ts';
import type { GridLayout } from './grid-layout.ts';

/** How many of the two cells beside a diagonal must be open: both, one or neither. */
export type Corners = 'avoid' | 'cut' | 'squeeze';

/** @internal What of a Grid decides its moves. */
interface MoveSource extends GridLayout, Barriers {
  readonly costs: Float64Array;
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
    if (costs[cell + offsets[side]] === Infinity) open ^= 1 << side;
  }
  let moves = movesAmong(open, grid.corners);
  if (!hasBarriers(grid)) return moves;
  for (let left = moves; left !== 0; left &= left - 1) {
    const direction = lowestBit(left);
    if (tollOf(grid, grid, cell, direction) === Infinity) moves ^= 1 << direction;
  }
  return moves;
}

/** @internal `computeMoves` for every cell of a grid that has no barriers yet, at a fraction of the cost. */
export function computeAllMoves(grid: MoveSource): Uint8Array {
  const { costs, width, height, size } = grid;
  const table = movesByWindow(grid.diagonals, grid.corners);
  const moves = new Uint8Array(size);
  // The bottom row of each window is read from the costs, and the two above it are kept from the last row.
  const columns = new Uint8Array(width + 1);
  for (let first = 0; first < size; first += width * height) {
    for (let x = 0; x < width; x++) columns[x] = Number(costs[first + x] < Infinity) << 2;
    for (let y = 0, cell = first; y < height; y++) {
      const hasRowBelow = y + 1 < height;
      for (let x = 0; x < width; x++) {
        columns[x] =
          (columns[x] >> 1) | (hasRowBelow ? Number(costs[cell + width + x] < Infinity) << 2 : 0);
      }
      for (let x = 0, window = columns[0] << 6; x < width; x++) {
        window = (window >> 3) | (columns[x + 1] << 6);
        moves[cell++] = table[window];
      }
    }
  }
  return moves;
}

const tables = new Map<string, Uint8Array>();

/** A cell's moves, by which of the nine cells round it are open: a bit for each, column by column. */
function movesByWindow(diagonals: boolean, corners: Corners): Uint8Array {
  const key = diagonals ? corners : 'none';
  if (!tables.has(key)) {
    const table = Uint8Array.from({ length: 512 }, (_, window) => {
      const isOpen = (dx: number, dy: number): number => (window >> (3 * dx + dy + 4)) & 1;
      const open = DX.reduce((set, dx, side) => set | (isOpen(dx, DY[side]) << side), 0);
      return isOpen(0, 0) && movesAmong(diagonals ? open : open & STRAIGHTS, corners);
    });
    tables.set(key, table);
  }
  return tables.get(key)!;
}

/** @internal The steps that a rule for corners allows, given the set of neighbours that are open. */
export function movesAmong(open: number, corners: Corners): number {
  if (corners === 'squeeze') return open;
  // Diagonal 4 + i lies between straights i and i + 1, so turning the set lines both up with it.
  const before = open & STRAIGHTS;
  const after = ((before >> 1) | (before << 3)) & STRAIGHTS;
  return open & (STRAIGHTS | ((corners === 'cut' ? before | after : before & after) << 4));
}
