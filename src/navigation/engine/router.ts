import { nearestPassing, nearestReached } from '../../pathfinding/grid/nearest.ts';
import type { Source } from '../protocol.ts';
import type { Answer, RouteRequest } from '../request.ts';
import type { Chart } from './chart.ts';
import { CrewRouter, searched, type Found } from './crew-router.ts';
import { Freshness } from './freshness.ts';
import { Ground } from './ground.ts';
import { RouteCache } from './route-cache.ts';
import { Searcher, withoutPause, type Explored, type Sliced } from './searcher.ts';
import type { Trip } from './trip.ts';

export interface Result extends Pick<Answer, 'status' | 'cells'> {
  readonly source: Source;
  readonly explored?: Explored;
}

/** After edits have voided this many searches for a trip, the next runs without a pause for more. */
const PATIENCE = 3;

/** Answers trips. One of the player's and one of the crew's can be under way at once. */
export class Router {
  private readonly freshness: Freshness;
  private readonly cache: RouteCache;
  private readonly player: Searcher;
  private readonly crew: CrewRouter;

  /** `demand` tells how many trips are waiting for a destination. */
  constructor(
    private readonly chart: Chart,
    demand: (destination: string) => number,
  ) {
    this.freshness = new Freshness(chart);
    this.cache = new RouteCache(this.freshness);
    this.player = new Searcher(chart.grid);
    this.crew = new CrewRouter(chart, this.freshness, demand);
  }

  /** A search carries on through edits, and starts again only if one spoils what it found. */
  *route(trip: Trip): Sliced<Result> {
    for (let tries = 0; tries < PATIENCE; tries++) {
      const result = yield* this.attempt(trip);
      if (result) return result;
    }
    const result = withoutPause(this.attempt(trip));
    if (!result) throw new Error(`No route from ${trip.request.start}, though a goal is in reach`);
    return result;
  }

  private *attempt(trip: Trip): Sliced<Result | undefined> {
    const { start, goals, avoid, ignore, priority, surveyed } = trip.request;
    const isPlayer = priority === 'player';
    const ground = new Ground(this.chart, avoid, isPlayer ? 'all' : ignore);
    const inReach = goals.filter(ground.reachFrom(start));
    if (!isPlayer && inReach.length === 0) {
      return { status: 'unreachable', cells: new Int32Array(), source: 'sealed' };
    }
    const cached = surveyed ? undefined : this.cache.get(trip, ground);
    if (cached) return { status: 'found', cells: cached, source: 'cache' };

    const stamp = this.freshness.now();
    const status = inReach.length > 0 ? 'found' : 'partial';
    const found = yield* isPlayer
      ? this.exact(trip.request, inReach, ground)
      : this.crew.route(trip, inReach, ground);
    if (!found || this.freshness.isVoid(found.cells, stamp)) return undefined;
    if (status === 'partial' && goals.some(ground.reachFrom(start))) return undefined;

    if (status === 'found' && found.isOwn) this.cache.set(trip, found.cells, stamp);
    const searcher = isPlayer ? this.player : this.crew.searcher;
    const { cells, source } = found;
    return { status, cells, source, explored: surveyed ? searcher.explored() : undefined };
  }

  /** With no goal in reach, it heads for the nearest cells that are, and so floods no further. */
  private *exact(
    { start, goals: [goal] }: RouteRequest,
    inReach: readonly number[],
    ground: Ground,
  ): Sliced<Found | undefined> {
    const { grid } = this.chart;
    const { tree } = this.player;
    const ends = inReach.length > 0 ? inReach : nearestPassing(grid, goal, ground.reachFrom(start));
    const route = yield* this.player.nearest(ground, start, ends);
    if (ends.length > 0) return searched(route);
    return searched(
      tree.pathTo(nearestReached(grid, tree.reached(), tree.costs, goal, (cell) => cell)),
    );
  }
}
