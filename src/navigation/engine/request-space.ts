import { Steps, type ReversibleSpace } from '../../pathfinding/internal.ts';
import { filterSteps } from '../filter-steps.ts';
import type { RouteRequest } from '../request.ts';
import { passesCorner } from '../route-invalidation.ts';
import type { MapCopy } from './map-copy.ts';

/** In ticks a cell. However thick a crowd, it is not worth crossing the station to avoid. */
const WORST_TRAFFIC = 40;

/**
 * The map as one request sees it, in ticks: filtered, and with the layers added. As under the
 * library's rules, an avoided cell can be left, but not entered, and its corners cannot be cut.
 */
export class RequestSpace implements ReversibleSpace {
  readonly size: number;
  readonly typicalStepCost: number;
  private readonly isAvoided: (cell: number) => boolean;
  /** Undefined when no traffic counts. */
  private readonly ignoredTraffic: ReadonlyMap<number, number> | undefined;

  constructor(
    private readonly map: MapCopy,
    private readonly avoid: readonly number[],
    ignore: RouteRequest['ignore'],
  ) {
    this.size = map.ticks.size;
    this.typicalStepCost = map.ticks.typicalStepCost;
    this.isAvoided = (cell): boolean => avoid.includes(map.kinds[cell]);
    this.ignoredTraffic = ignore === 'all' ? undefined : map.layers.trafficOf(ignore);
  }

  stepsFrom(cell: number, steps: Steps): void {
    this.map.ticks.stepsFrom(cell, steps);
    if (this.avoid.length > 0) filterSteps(steps, (next) => this.allows(cell, next));
    const { count, nodes, costs } = steps;
    for (let i = 0; i < count; i++) costs[i] += this.surcharge(nodes[i]);
  }

  stepsInto(cell: number, steps: Steps): void {
    this.map.ticks.stepsInto(cell, steps);
    if (this.avoid.length > 0) filterSteps(steps, (origin) => this.allows(origin, cell));
    const surcharge = this.surcharge(cell);
    for (let i = 0; i < steps.count; i++) steps.costs[i] += surcharge;
  }

  /** What the layers add to the cost of entering a cell. */
  surcharge(cell: number): number {
    const { radiation, traffic } = this.map.layers;
    const { ignoredTraffic } = this;
    if (!ignoredTraffic || traffic[cell] === 0) return radiation[cell];
    // The layer may have faded since the ignored share was taken.
    const crowd = Math.max(0, traffic[cell] - (ignoredTraffic.get(cell) ?? 0));
    return radiation[cell] + Math.min(crowd, WORST_TRAFFIC);
  }

  /** Every step of the route must be possible. */
  costOf(route: Int32Array): number {
    const steps = new Steps();
    let total = 0;
    for (let i = 1; i < route.length; i++) {
      this.stepsFrom(route[i - 1], steps);
      total += steps.costs[steps.nodes.indexOf(route[i])];
    }
    return total;
  }

  /** A test of whether a cell can be reached from `start`. It holds until the next edit. */
  reachFrom(start: number): (cell: number) => boolean {
    const components = this.map.componentsFor(this.avoid);
    // By its first steps, since a start that is avoided may lie between components.
    const steps = new Steps();
    this.stepsFrom(start, steps);
    const open = Array.from(steps.nodes.subarray(0, steps.count), (next) => components.of(next));
    return (cell) => cell === start || open.includes(components.of(cell));
  }

  private allows(from: number, to: number): boolean {
    return !this.isAvoided(to) && !passesCorner(this.map.grid, from, to, this.isAvoided);
  }
}
