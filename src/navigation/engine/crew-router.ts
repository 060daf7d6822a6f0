import { Hierarchy } from '../../pathfinding/index.ts';
import type { RouteSource } from '../worker-messages.ts';
import type { MapCopy } from './map-copy.ts';
import { FlowFieldCache } from './flow-field-cache.ts';
import type { RouteFreshness } from './route-freshness.ts';
import { RequestSpace } from './request-space.ts';
import { SlicedSearch, type Sliced } from './sliced-search.ts';
import { avoidCostlySections } from './avoid-costly-sections.ts';
import { othersIgnored, type Trip } from './trip.ts';

export interface Found {
  readonly cells: Int32Array;
  readonly source: RouteSource;
  /** False if it came from a field, which keeps it and knows its age. */
  readonly isCacheable: boolean;
}

/** A field floods the map, which pays only when this many are waiting for it. */
const MIN_REQUESTS_FOR_FIELD = 4;
/** Up to this many tiles along each axis, A* is as quick as the hierarchy. */
const SHORT_TRIP = 40;

export function searched(route: readonly number[] | undefined): Found | undefined {
  return route && { cells: Int32Array.from(route), source: 'search', isCacheable: true };
}

/** Chooses the method for each of the crew's trips. */
export class CrewRouter {
  readonly searcher: SlicedSearch;
  private readonly hierarchy: Hierarchy;
  private readonly fields: FlowFieldCache;

  constructor(
    private readonly map: MapCopy,
    freshness: RouteFreshness,
    private readonly demand: (destination: string) => number,
  ) {
    this.hierarchy = new Hierarchy(map.grid);
    // They never search at once, and a tree takes 17 bytes a cell.
    this.searcher = new SlicedSearch(map.grid, this.hierarchy.coarse.tree);
    this.fields = new FlowFieldCache(map.grid, this.searcher, freshness);
  }

  /** `goals` are those in reach. Undefined if an edit got in the way. */
  *route(trip: Trip, goals: readonly number[], space: RequestSpace): Sliced<Found | undefined> {
    const { searcher, fields } = this;
    const { start, avoid, recordSearch } = trip.request;
    yield* fields.finish();
    if (!recordSearch && !goals.includes(start)) {
      const cells = fields.read(trip, space);
      if (cells) return { cells, source: 'field', isCacheable: false };
      if (this.demand(trip.destination) >= MIN_REQUESTS_FOR_FIELD)
        return yield* this.byNewField(trip, space);
    }
    if (goals.length > 1) return searched(yield* searcher.nearest(space, start, goals));
    if (recordSearch || avoid.length > 0 || this.isShort(start, goals[0])) {
      return searched(yield* searcher.toward(space, start, goals[0]));
    }
    const { status, nodes } = this.hierarchy.findInCorridor(start, goals[0]);
    if (status !== 'found') return undefined;
    return searched(yield* avoidCostlySections(nodes, space, searcher));
  }

  private *byNewField(trip: Trip, space: RequestSpace): Sliced<Found | undefined> {
    const { request, destination } = trip;
    const shared = new RequestSpace(this.map, request.avoid, othersIgnored(request));
    yield* this.fields.build(destination, request.goals, shared);
    const cells = this.fields.read(trip, space);
    return cells && { cells, source: 'search', isCacheable: false };
  }

  private isShort(start: number, goal: number): boolean {
    const from = this.map.grid.position(start);
    const to = this.map.grid.position(goal);
    const span = Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
    return from.deck === to.deck && span <= SHORT_TRIP;
  }
}
