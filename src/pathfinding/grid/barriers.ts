import { DX } from './directions.ts';
import type { GridLayout } from './grid-layout.ts';

/** What stands in the way of a step besides the costs of cells. */
export interface Barriers {
  /** For each one-way cell, the directions in which no step may touch it. */
  readonly oneWayCells: ReadonlyMap<number, number>;
  /** For each cell with an edge, what is added to the step east, south, west and north of it. */
  readonly edges: ReadonlyMap<number, readonly number[]>;
}

export function hasBarriers({ oneWayCells, edges }: Barriers): boolean {
  return oneWayCells.size > 0 || edges.size > 0;
}

/**
 * What the barriers add to a step; Infinity if they close it. A diagonal has no edge of its own to pay
 * for, so any edge on either of the two straight ways round closes it.
 */
export function tollOf(
  { offsets }: GridLayout,
  { oneWayCells, edges }: Barriers,
  from: number,
  direction: number,
): number {
  const to = from + offsets[direction];
  const isAgainst = (cell: number): boolean => ((oneWayCells.get(cell) ?? 0) >> direction) % 2 > 0;
  const edgeOf = (cell: number, side: number): number => edges.get(cell)?.[side] ?? 0;
  if (isAgainst(from) || isAgainst(to)) return Infinity;
  if (direction < 4) return edgeOf(from, direction);
  if (isAgainst(from + DX[direction]) || isAgainst(to - DX[direction])) return Infinity;
  const one = direction & 3;
  const other = (direction + 1) & 3;
  const oneWayRound = edgeOf(from, one) + edgeOf(from + offsets[one], other);
  const otherWayRound = edgeOf(from, other) + edgeOf(from + offsets[other], one);
  return oneWayRound + otherWayRound > 0 ? Infinity : 0;
}
