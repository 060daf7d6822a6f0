import { CREW_LIFETIME, type RouteFreshness, type MapVersion } from './route-freshness.ts';
import type { RequestSpace } from './request-space.ts';
import { LruMap } from './lru-map.ts';
import type { Trip } from './trip.ts';

export const CACHE_SIZE = 512;

/** Routes that reached their goal. An entry is checked when it is asked for. */
export class RouteCache {
  private readonly entries = new LruMap<{ route: Int32Array; version: MapVersion }>(CACHE_SIZE);

  constructor(private readonly freshness: RouteFreshness) {}

  get(trip: Trip, space: RequestSpace): Int32Array | undefined {
    const entry = this.entries.get(keyOf(trip));
    if (!entry) return undefined;
    const { freshness } = this;
    const { route, version } = entry;
    const { goals, priority } = trip.request;
    // The player's route is exact, so it outlives no change to the layers.
    const isSpoiled =
      freshness.ageOf(version) > (priority === 'player' ? 0 : CREW_LIFETIME) ||
      freshness.isInvalidated(route, version) ||
      freshness.mayHaveCheaperRoute(route, version, goals, space);
    return isSpoiled ? undefined : route;
  }

  set(trip: Trip, route: Int32Array, version: MapVersion): void {
    this.entries.set(keyOf(trip), { route, version });
  }
}

function keyOf({ request, destination }: Trip): string {
  return `${request.start}|${destination}`;
}
