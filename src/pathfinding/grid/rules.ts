/**
 * How one request sees the grid. A cell that a rule forbids can be left, so a walker who stands on
 * one is not stuck; it cannot be entered, and its corners cannot be cut.
 */
export interface Rules {
  /** Cells that are forbidden, such as those where other walkers stand. */
  blocked?: Iterable<number>;
  /** Cells that are allowed whatever the other rules say. An ignored wall costs 1. */
  ignored?: Iterable<number>;
  /** Says whether a cell that is no wall may be entered, given its cost in the grid and its ID. */
  filter?: (cost: number, id: number) => boolean;
  /** Each holds a cost of 0 or more for every cell, added to the grid's. Infinity forbids the cell. */
  layers?: readonly ArrayLike<number>[];
}

/** @internal */
export const RULE_NAMES = ['blocked', 'ignored', 'filter', 'layers'] as const;
