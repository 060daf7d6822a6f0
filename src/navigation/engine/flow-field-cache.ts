import type { Grid } from '../../pathfinding/index.ts';
import { NONE, reversed } from '../../pathfinding/internal.ts';
import { CREW_LIFETIME, type RouteFreshness, type MapVersion } from './route-freshness.ts';
import type { RequestSpace } from './request-space.ts';
import { LruMap } from './lru-map.ts';
import type { SlicedSearch, Sliced } from './sliced-search.ts';
import type { Trip } from './trip.ts';

/** How many fields are kept, at one byte a cell each. */
const MAX_FIELDS = 3;
/** What a field holds for a cell, if not one of the eight directions. */
const [AT_GOAL, BY_LINK, UNREACHED] = [8, 9, 10];

interface Field {
  /** The direction of each cell's next step. */
  readonly directions: Uint8Array;
  /** The next cell, for each cell whose step is a ride. */
  readonly rides: ReadonlyMap<number, number>;
  readonly version: MapVersion;
}

/** Searches run backward from a destination, each of which routes a whole crowd. */
export class FlowFieldCache {
  private readonly fields = new LruMap<Field>(MAX_FIELDS);
  /** Held here so that it outlives the request that began it, which may be cancelled. */
  private building: Sliced<void> | undefined;

  constructor(
    private readonly grid: Grid,
    private readonly searcher: SlicedSearch,
    private readonly freshness: RouteFreshness,
  ) {}

  /** The route that a field gives, if there is one and it still holds. */
  read({ request, destination, askedAt }: Trip, space: RequestSpace): Int32Array | undefined {
    const { freshness } = this;
    const field = this.fields.get(destination);
    if (!field || field.directions[request.start] === UNREACHED) return undefined;
    const { version } = field;
    if (freshness.ageOf(version) > CREW_LIFETIME) return undefined;

    const route = this.follow(field, request.start);
    if (freshness.isInvalidated(route, version)) return undefined;
    // Whoever was waiting when the build began takes its result, or each door would start another.
    if (askedAt <= version.map) return route;
    return freshness.mayHaveCheaperRoute(route, version, request.goals, space) ? undefined : route;
  }

  build(destination: string, goals: readonly number[], space: RequestSpace): Sliced<void> {
    this.building = this.flood(destination, goals, space);
    return this.finish();
  }

  /** A build uses the searcher, so this must run before anything else does. */
  *finish(): Sliced<void> {
    while (this.building && !this.building.next().done) yield;
    this.building = undefined;
  }

  private follow({ directions, rides }: Field, start: number): Int32Array {
    const cells = [start];
    for (let cell = start; directions[cell] !== AT_GOAL; cells.push(cell)) {
      const direction = directions[cell];
      cell = direction === BY_LINK ? rides.get(cell)! : cell + this.grid.offsets[direction];
    }
    return Int32Array.from(cells);
  }

  private *flood(destination: string, goals: readonly number[], space: RequestSpace): Sliced<void> {
    const version = this.freshness.now();
    const directions = this.fields.makeRoom(destination)?.directions ?? new Uint8Array(space.size);
    const rides = new Map<number, number>();
    const { parents } = this.searcher.tree;
    directions.fill(UNREACHED);
    yield* this.searcher.flood(reversed(space), goals, (cell) => {
      const next = parents[cell];
      const direction = next === NONE ? AT_GOAL : this.grid.directionBetween(cell, next);
      directions[cell] = direction < 0 ? BY_LINK : direction;
      if (direction < 0) rides.set(cell, next);
      return false;
    });
    this.fields.set(destination, { directions, rides, version });
  }
}
