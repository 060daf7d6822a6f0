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

  constructor(private readonly chart: MapCopy) {
    this.heuristic = new TickHeuristic(chart.grid);
  }

  now(): MapVersion {
    return { map: this.chart.revision, layers: this.chart.layers.revision };
  }

  ageOf(stamp: MapVersion): number {
    return this.chart.layers.revision - stamp.layers;
  }

  isVoid(route: Int32Array, stamp: MapVersion): boolean {
    const { grid } = this.chart;
    return invalidates(grid, grid.journal.since(stamp.map), route);
  }

  /** Whether an edit off the route may have made a cheaper one. The route must not be void. */
  mayBeBeaten(
    route: Int32Array,
    stamp: MapVersion,
    goals: readonly number[],
    ground: RequestSpace,
  ): boolean {
    const { journal, costs } = this.chart.grid;
    const open = journal.since(stamp.map)?.filter((cell) => costs[cell] < Infinity);
    if (!open) return true;
    if (open.length === 0) return false;
    const cost = ground.costOf(route);
    return open.some((cell) => this.leastBy(cell, route[0], goals) < cost);
  }

  /** No route that enters `cell`, or cuts its corner, costs less. */
  private leastBy(cell: number, start: number, goals: readonly number[]): number {
    const { ends, heuristic } = this;
    ends.count = 0;
    for (const end of [start, ...goals]) ends.add(end, 0);
    heuristic.aim(cell).estimate(ends);
    const onward = ends.costs.subarray(1, ends.count).reduce((a, b) => Math.min(a, b));
    // A route that cuts the corner passes one tile off, which may save a tile each way.
    return ends.costs[0] + onward - 2 * heuristic.rate;
  }
}
