import type { Point } from '../../../pathfinding/index.ts';

/** One straight part of a line, or a ride between decks. Its `y` counts from the top of its own deck. */
export interface Segment {
  readonly to: Required<Point>;
  readonly isRide: boolean;
  readonly cost: number;
}

/** A route as it is priced: cell by cell, or as a line at any angle. */
export type Listing = readonly number[] | { readonly segments: readonly Segment[] };

/** How a method came by its route. A point's `y` counts rows from the top of the first deck. */
export interface SearchTrace {
  readonly cells: readonly number[];
  /** How many nodes it settled. */
  readonly nodes: number;
  readonly settledCells?: Int32Array;
  readonly regions?: { readonly pitch: number; readonly gates: readonly number[] };
  readonly mesh?: {
    /** Left, top, right and bottom of each. */
    readonly polygons: Int32Array;
    readonly corridor: Int32Array;
    readonly portals: readonly (readonly Point[])[];
    readonly line: readonly Point[];
    readonly segments: readonly Segment[];
  };
}

/** One of the library's methods, with its tables built. */
export interface Runner {
  /** The bare query, for timing. */
  cost(start: number, goal: number): number;
  explain(start: number, goal: number): SearchTrace;
}
