import type { RouteStep } from './even-out-route.ts';
import type { Plan, RoutePlanner } from './route-planner.ts';
import type { Trails } from './game-rules.ts';
import type { Move, State } from './state.ts';

/** One move, worked out to its end. A preview shows a leg, and a click plays that same leg. */
export interface Leg {
  readonly move: Move;
  readonly from: State;
  readonly to: State;
  /** Ends early if someone dies or a new order cuts in. Runs on while the pod waits for the crew. */
  readonly route: readonly RouteStep[];
  /** Where each of the crew walks meanwhile. */
  readonly trails: Trails;
  /** The tick on which the astronaut gets to the goal; undefined if the leg ends short of it. */
  readonly arrival: number | undefined;
}

/** Plays a plan out under the rules. A fatal one ends on the step where someone dies. */
export function legOf(planner: RoutePlanner, from: State, { move, arrives, route }: Plan): Leg {
  const { rules } = planner;
  const end = route[route.length - 1];
  const trails = from.crew.map(({ cell, tick }) => [{ cell, tick }]);
  let to = rules.travel(from, end.cell, { air: end.air, ticks: end.tick - from.tick }, trails);

  const fatal = route.findIndex(({ air, tick }) => air > from.air || tick >= firstDeath(to));
  if (fatal >= 0 && fatal < route.length - 1) {
    return legOf(planner, from, { move, arrives: false, route: route.slice(0, fatal + 1) });
  }
  if (arrives && move !== 'wait') to = rules.arrive(to, trails);
  // A crew member who steps into radiation dies at the end of that step, so the leg lasts until then.
  const last = firstDeath(to) < Infinity ? Math.max(end.tick, firstDeath(to)) : to.tick;
  const stay = planner.standStill(end, last - end.tick, end.air).slice(1);
  return {
    move,
    from,
    to,
    route: [...route, ...stay],
    trails,
    arrival: arrives ? end.tick : undefined,
  };
}

function firstDeath({ crew }: State): number {
  return Math.min(...crew.map(({ status, tick }) => (status === 'dead' ? tick : Infinity)));
}
