/** Extra cost on a few cells. */
export interface SparseLayer {
  readonly cells: Int32Array;
  readonly extras: Float32Array;
}

export interface RouteRequest {
  /** Who asks. A newer request from a unit replaces its older one. */
  readonly unit: number;
  readonly start: number;
  /** The route ends at the cheapest of these to reach. */
  readonly goals: readonly number[];
  /** The units whose traffic adds nothing to this route's cost. */
  readonly ignore: readonly number[] | 'all';
  /** The kinds of terrain that the route must not enter. */
  readonly avoid: readonly number[];
  /** The player's requests go first, and get the exact route, or a partial one. */
  readonly priority: 'player' | 'crew';
  /** Nobody will walk it, so it is no failure if it falls short. */
  readonly isPreview?: boolean;
  /** Also report what the search explored, for the Nav console. */
  readonly recordSearch?: boolean;
}

export interface Answer {
  readonly status: 'found' | 'partial' | 'unreachable';
  /** Start first; empty when unreachable. Shared with the cache, so never to be altered. */
  readonly cells: Int32Array;
  readonly shownSearch?: {
    readonly open: Int32Array;
    readonly closed: Int32Array;
    readonly milliseconds: number;
  };
}
