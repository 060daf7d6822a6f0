import { Steps } from '../../pathfinding/internal.ts';
import { invalidates } from '../route-invalidation.ts';
import type { MapCopy } from './map-copy.ts';
import type { RequestSpace } from './request-space.ts';
import { TickHeuristic } from './tick-heuristic.ts';

/** The revisions of the map and of its layers when a search began. */
export interface MapVersion {
  readonly map: number;
  readonly layers: number;
}

/** How many refreshes, of either layer, the crew's routes are shared for: about four seconds. */
export const CREW_LIFETIME = 8;

/** Judges a route that was found earlier by what has changed since, so an edit itself costs nothing. */
export class RouteFreshness {
  private readonly heuristic: TickHeuristic;
  private readonly ends = new Steps();

  constructor(private readonly map: MapCopy) {
    this.heuristic = new TickHeuristic(map.grid);
  }

  now(): MapVersion {
    return { map: this.map.revision, layers: this.map.layers.revision };
  }

  ageOf(version: MapVersion): number {
    return this.map.layers.revision - version.layers;
  }

  isInvalidated(route: Int32Array, version: MapVersion): boolean {
    const { grid } = this.map;
    return invalidates(grid, grid.editLog.since(version.map), route);
  }

  /** Whether an edit off the route may have made a cheaper one. The route must still be walkable. */
  mayHaveCheaperRoute(
    route: Int32Array,
    version: MapVersion,
    goals: readonly number[],
    space: RequestSpace,
  ): boolean {
    const { editLog, costs } = this.map.grid;
    const open = editLog.since(version.map)?.filter((cell) => costs[cell] < Infinity);
    if (!open) return true;
    if (open.length === 0) return false;
    const cost = space.costOf(route);
    return open.some((cell) => this.lowerBoundThrough(cell, route[0], goals) < cost);
  }

  /** No route that enters `cell`, or cuts its corner, costs less. */
  private lowerBoundThrough(cell: number, start: number, goals: readonly number[]): number {
    const { ends, heuristic } = this;
    ends.count = 0;
    for (const end of [start, ...goals]) ends.add(end, 0);
    heuristic.aim(cell).estimate(ends);
    const onward = ends.costs.subarray(1, ends.count).reduce((a, b) => Math.min(a, b));
    // A route that cuts the corner passes one tile off, which may save a tile each way.
    return ends.costs[0] + onward - 2 * heuristic.rate;
  }
}
