import type { Cell } from './grid-layout.ts';

/**
 * How one request sees the grid. A cell that a rule forbids can be left, so a walker who stands on
 * one is not stuck; it cannot be entered, and its corners count as a wall's.
 */
export interface Rules {
  /** Cells that are forbidden, such as those where other walkers stand. */
  blocked?: Iterable<Cell>;
  /** Cells that are allowed whatever the other rules say. An ignored wall costs 1. */
  ignored?: Iterable<Cell>;
  /** Says whether a cell that is no wall may be entered, given its cost in the grid and its ID. */
  filter?: (cost: number, id: number) => boolean;
  /** Each holds a cost of 0 or more for every cell, added to the grid's. Infinity forbids the cell. */
  layers?: readonly ArrayLike<number>[];
  /**
   * The side of a square body, in cells. Its ID is that of its top left cell, and a step costs the
   * dearest cell under it. Default 1.
   */
  size?: number;
}

/** @internal */
export const RULE_NAMES = ['blocked', 'ignored', 'filter', 'layers', 'size'] as const;
