import { NONE, reversed } from '../../pathfinding/internal.ts';
import { CREW_LIFETIME, type RouteFreshness, type MapVersion } from './route-freshness.ts';
import type { RequestSpace } from './request-space.ts';
import { LruMap } from './lru-map.ts';
import type { SlicedSearch, Sliced } from './sliced-search.ts';
import type { Trip } from './trip.ts';

/** How many fields are kept, at 4 bytes a cell each. */
const MAX_FIELDS = 3;
const UNREACHED = -2;

interface Field {
  /** Each cell's next step; NONE on a goal. */
  readonly next: Int32Array;
  readonly version: MapVersion;
}

/** Searches run backward from a destination, each of which routes a whole crowd. */
export class FlowFieldCache {
  private readonly fields = new LruMap<Field>(MAX_FIELDS);
  /** Held here so that it outlives the request that began it, which may be cancelled. */
  private building: Sliced<void> | undefined;

  constructor(
    private readonly searcher: SlicedSearch,
    private readonly freshness: RouteFreshness,
  ) {}

  /** The route that a field gives, if there is one and it still holds. */
  read({ request, destination, askedAt }: Trip, space: RequestSpace): Int32Array | undefined {
    const { freshness } = this;
    const field = this.fields.get(destination);
    if (!field || field.next[request.start] === UNREACHED) return undefined;
    const { next, version } = field;
    if (freshness.ageOf(version) > CREW_LIFETIME) return undefined;

    const cells: number[] = [];
    for (let cell = request.start; cell !== NONE; cell = next[cell]) cells.push(cell);
    const route = Int32Array.from(cells);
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

  private *flood(destination: string, goals: readonly number[], space: RequestSpace): Sliced<void> {
    const version = this.freshness.now();
    const next = this.fields.makeRoom(destination)?.next ?? new Int32Array(space.size);
    const { parents } = this.searcher.tree;
    next.fill(UNREACHED);
    yield* this.searcher.flood(reversed(space), goals, (cell) => {
      next[cell] = parents[cell];
      return false;
    });
    this.fields.set(destination, { next, version });
  }
}
