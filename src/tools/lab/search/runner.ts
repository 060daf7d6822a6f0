import type { Point } from '../../../pathfinding/index.ts';

/** One straight part of a line, or a ride between decks. Its `y` counts from the top of its own deck. */
export interface Segment {
  readonly to: Required<Point>;
  readonly isRide: boolean;
  readonly cost: number;
}

/** A route whose costs can be listed: its cells, or the segments of a line at any angle. */
export type ListedRoute = readonly number[] | { readonly segments: readonly Segment[] };

/** What a method explored to find its route. A point's `y` counts rows from the top of the first deck. */
export interface SearchTrace {
  readonly cells: readonly number[];
  /** How many nodes it settled. */
  readonly nodes: number;
  readonly settledCells?: Int32Array;
  readonly regions?: { readonly regionSize: number; readonly gates: readonly number[] };
  readonly mesh?: {
    /** Four numbers for each rectangle: left, top, right and bottom. */
    readonly polygons: Int32Array;
    readonly corridor: Int32Array;
    readonly portals: readonly (readonly Point[])[];
    readonly line: readonly Point[];
    readonly segments: readonly Segment[];
  };
}

/** One of the library's methods, prepared for one map. */
export interface Runner {
  /** Finds the cost and records nothing else, so that it can be timed. */
  cost(start: number, goal: number): number;
  explain(start: number, goal: number): SearchTrace;
}
