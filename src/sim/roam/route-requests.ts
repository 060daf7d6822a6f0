import type { Answer, RouteRequest } from '../../navigation/request.ts';
import type { TickSpace } from '../../station/ticks.ts';
import { TERRAINS } from '../../station/terrain.ts';
import { evenOut, type RouteStep } from '../puzzle/even-out-route.ts';
import { ASTRONAUT, type Walker } from './walker.ts';

const TOO_NARROW_FOR_A_CRATE = [TERRAINS.indexOf('tube')];

/** A request for the navigation service. Its answer comes back as a command with the same `order`. */
interface WantedRoute {
  readonly order: number;
  readonly request: RouteRequest;
}

/**
 * A request for an exact route that ignores traffic. With a `unit` other than the astronaut's it is
 * a preview, which does not replace the astronaut's own request.
 */
export function astronautRequest(
  unit: number,
  start: number,
  goals: readonly number[],
): RouteRequest {
  const isPreview = unit !== ASTRONAUT;
  return { unit, start, goals, ignore: 'all', avoid: [], priority: 'player', isPreview };
}

/** A route's cells with the ticks taken to reach each. */
export function routeStepsOf(ground: TickSpace, cells: ArrayLike<number>): RouteStep[] {
  let tick = 0;
  return Array.from(cells, (cell, i) => {
    if (i > 0) tick += ground.stepTicks(cells[i - 1], cell);
    return { cell, tick, air: tick };
  });
}

/** Asks for routes, and joins each answer onto wherever its walker has got to meanwhile. */
export class RouteRequests {
  readonly outbox: WantedRoute[] = [];

  /** `radiation` is every cell that a leak can affect. */
  constructor(
    private readonly ground: TickSpace,
    private readonly radiation: ReadonlySet<number>,
  ) {}

  /** The walker keeps to its old route until the answer comes, so it does not stutter. */
  ask(walker: Walker, goals = walker.goals): void {
    const { unit, cell, next, isInSlowStep } = walker;
    const start = isInSlowStep ? cell : next;
    const avoid = walker.isHauling ? TOO_NARROW_FOR_A_CRATE : [];
    if (goals !== walker.goals) walker.wasDiverted = false;
    walker.goals = goals;
    walker.trail = isInSlowStep ? [cell, next] : [next];
    this.outbox.push({
      order: ++walker.order,
      request:
        unit === ASTRONAUT
          ? astronautRequest(unit, start, goals)
          : { unit, start, goals, ignore: [unit], avoid, priority: 'crew' },
    });
  }

  halt(walker: Walker): void {
    walker.order++;
    walker.goals = [];
    walker.trail = walker.stuckSince = undefined;
    this.follow(walker, []);
  }

  take(walker: Walker, { status, cells }: Answer, tick: number): void {
    const { trail } = walker;
    if (!trail) return;
    if (status === 'unreachable' && walker.isHauling) {
      walker.isHauling = false;
      return this.ask(walker);
    }
    walker.trail = undefined;
    walker.stuckSince = status === 'found' ? undefined : (walker.stuckSince ?? tick);
    if (status === 'unreachable') return this.follow(walker, []);

    const route = walker.unit === ASTRONAUT ? this.evened(cells) : Array.from(cells);
    const fork = trail.findLastIndex((cell) => route.includes(cell));
    const onward = route.slice(route.lastIndexOf(trail[fork]) + 1);
    this.follow(walker, [...onward.reverse(), ...trail.slice(fork, -1)]);
  }

  private follow(walker: Walker, route: number[]): void {
    walker.route = route;
    walker.aside = walker.pausedUntil = 0;
    walker.detour = walker.blockedSince = undefined;
  }

  private evened(cells: Int32Array): number[] {
    const timed = routeStepsOf(this.ground, cells);
    const { tick } = timed[timed.length - 1];
    // The map may have changed under a recorded answer, and then the walker finds out on the way.
    return (tick < Infinity ? evenOut(this.ground, this.radiation, timed) : timed).map(
      ({ cell }) => cell,
    );
  }
}
