import { lowestBit } from '../core/bits.ts';
import type { Steps } from '../dijkstra/space.ts';
import { ALL_DIRECTIONS, DX, STRAIGHTS } from './directions.ts';
import type { Grid } from './grid.ts';
import type { Link } from './links.ts';
import { movesAmong } from './moves.ts';

/** A grid's prices as one request sees them, or as they were when a field was made. */
export interface Prices {
  /** Infinity if the cell cannot be entered. */
  costAt(cell: number): number;
  /** What edges add to a step; Infinity if they or one-way cells close it. */
  tollOf(from: number, direction: number): number;
  linksAt(cell: number): readonly Link[];
  /** What is added to the cost of a link that ends on the cell; Infinity if it cannot be entered. */
  rideSurchargeAt(cell: number): number;
}

/** The directions in which a cell has a neighbour that a step could enter, were it open. */
export function directionsOnMap(grid: Grid, cell: number): number {
  return grid.directionsInside(cell) & (grid.diagonals ? ALL_DIRECTIONS : STRAIGHTS);
}

/**
 * What a step costs; Infinity if it is closed. Unlike the grid's own table of moves, this never asks
 * whether `from` is open, so a walker can leave a wall or a forbidden cell.
 */
export function stepCost(grid: Grid, prices: Prices, from: number, direction: number): number {
  const to = from + grid.offsets[direction];
  const cost = prices.costAt(to);
  if (cost === Infinity) return Infinity;
  const toll = prices.tollOf(from, direction);
  if (direction < 4) return cost + toll;
  // The rule for corners is the same for every diagonal, so ask it about the one between east and south.
  const east = Number(prices.costAt(from + DX[direction]) < Infinity);
  const south = Number(prices.costAt(to - DX[direction]) < Infinity);
  const canPass = movesAmong(0x10 | east | (south << 1), grid.corners) >= 0x10;
  return canPass ? grid.diagonalCost * cost + toll : Infinity;
}

/** Replaces the contents of `steps` with those that are open, of `directions` and the cell's links. */
export function listSteps(
  grid: Grid,
  prices: Prices,
  from: number,
  directions: number,
  steps: Steps,
): void {
  steps.count = 0;
  for (let left = directions; left !== 0; left &= left - 1) {
    const direction = lowestBit(left);
    addIfOpen(steps, from + grid.offsets[direction], stepCost(grid, prices, from, direction));
  }
  for (const { farEnd, cost } of prices.linksAt(from)) {
    addIfOpen(steps, farEnd, cost + prices.rideSurchargeAt(farEnd));
  }
}

export function addIfOpen(steps: Steps, node: number, cost: number): void {
  if (cost < Infinity) steps.add(node, cost);
}
