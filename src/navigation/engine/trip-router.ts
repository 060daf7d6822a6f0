import { nearestPassing, nearestReached } from '../../pathfinding/internal.ts';
import type { RouteSource } from '../worker-messages.ts';
import type { Answer, RouteRequest } from '../request.ts';
import type { MapCopy } from './map-copy.ts';
import { CrewRouter, searched, type Found } from './crew-router.ts';
import { RouteFreshness } from './route-freshness.ts';
import { RequestSpace } from './request-space.ts';
import { RouteCache } from './route-cache.ts';
import { SlicedSearch, withoutPause, type ExploredCells, type Sliced } from './sliced-search.ts';
import type { Trip } from './trip.ts';

export interface TripResult extends Pick<Answer, 'status' | 'cells'> {
  readonly source: RouteSource;
  readonly explored?: ExploredCells;
}

/** After edits have invalidated this many searches for a trip, the next runs without a pause for more. */
const MAX_SEARCH_RESTARTS = 3;

/** Answers trips. One of the player's and one of the crew's can be under way at once. */
export class TripRouter {
  private readonly freshness: RouteFreshness;
  private readonly cache: RouteCache;
  private readonly player: SlicedSearch;
  private readonly crew: CrewRouter;

  /** `demand` tells how many trips are waiting for a destination. */
  constructor(
    private readonly map: MapCopy,
    demand: (destination: string) => number,
  ) {
    this.freshness = new RouteFreshness(map);
    this.cache = new RouteCache(this.freshness);
    this.player = new SlicedSearch(map.grid);
    this.crew = new CrewRouter(map, this.freshness, demand);
  }

  /** A search carries on through edits, and starts again only if one spoils what it found. */
  *route(trip: Trip): Sliced<TripResult> {
    for (let tries = 0; tries < MAX_SEARCH_RESTARTS; tries++) {
      const result = yield* this.attempt(trip);
      if (result) return result;
    }
    const result = withoutPause(this.attempt(trip));
    if (!result) throw new Error(`No route from ${trip.request.start}, though a goal is in reach`);
    return result;
  }

  private *attempt(trip: Trip): Sliced<TripResult | undefined> {
    const { start, goals, avoid, ignore, priority, recordSearch } = trip.request;
    const isPlayer = priority === 'player';
    const space = new RequestSpace(this.map, avoid, isPlayer ? 'all' : ignore);
    const inReach = goals.filter(space.reachFrom(start));
    if (!isPlayer && inReach.length === 0) {
      return { status: 'unreachable', cells: new Int32Array(), source: 'sealed' };
    }
    const cached = recordSearch ? undefined : this.cache.get(trip, space);
    if (cached) return { status: 'found', cells: cached, source: 'cache' };

    const version = this.freshness.now();
    const status = inReach.length > 0 ? 'found' : 'partial';
    const found = yield* isPlayer
      ? this.exact(trip.request, inReach, space)
      : this.crew.route(trip, inReach, space);
    if (!found || this.freshness.isInvalidated(found.cells, version)) return undefined;
    if (status === 'partial' && goals.some(space.reachFrom(start))) return undefined;

    if (status === 'found' && found.isCacheable) this.cache.set(trip, found.cells, version);
    const searcher = isPlayer ? this.player : this.crew.searcher;
    const { cells, source } = found;
    return { status, cells, source, explored: recordSearch ? searcher.explored() : undefined };
  }

  /** With no goal in reach, it heads for the nearest cells that are, and so floods no further. */
  private *exact(
    { start, goals: [goal] }: RouteRequest,
    inReach: readonly number[],
    space: RequestSpace,
  ): Sliced<Found | undefined> {
    const { grid } = this.map;
    const { tree } = this.player;
    const ends = inReach.length > 0 ? inReach : nearestPassing(grid, goal, space.reachFrom(start));
    const route = yield* this.player.nearest(space, start, ends);
    if (ends.length > 0) return searched(route);
    return searched(
      tree.pathTo(nearestReached(grid, tree.reached(), tree.costs, goal, (cell) => cell)),
    );
  }
}
