import type { RouteStep } from './even-out-route.ts';
import type { Plan, RoutePlanner } from './route-planner.ts';
import type { Trails } from './game-rules.ts';
import { everyWalker, hasJanitorWon, type Move, type State } from './state.ts';

/** One move, worked out to its end. A preview shows a leg, and a click plays that same leg. */
export interface Leg {
  readonly move: Move;
  readonly from: State;
  readonly to: State;
  /** Ends early if the level is lost or a new order cuts in. Runs on while the pod waits for the crew. */
  readonly route: readonly RouteStep[];
  /** Where each of `everyWalker` walks meanwhile. */
  readonly trails: Trails;
  /** The tick on which the astronaut gets to the goal; undefined if the leg ends short of it. */
  readonly arrival: number | undefined;
}

/** Plays a plan out under the rules. A fatal one ends on the step where the level is lost. */
export function legOf(planner: RoutePlanner, from: State, { move, arrives, route }: Plan): Leg {
  const { rules } = planner;
  const end = route[route.length - 1];
  const trails = everyWalker(from).map(({ cell, tick }) => [{ cell, tick }]);
  let to = rules.travel(from, end.cell, { air: end.air, ticks: end.tick - from.tick }, trails);

  const fatal = route.findIndex(({ air, tick }) => air > from.air || tick >= tickOfLoss(to));
  if (fatal >= 0 && fatal < route.length - 1) {
    return legOf(planner, from, { move, arrives: false, route: route.slice(0, fatal + 1) });
  }
  if (arrives && move !== 'wait') to = rules.arrive(to, trails);
  // A crew member who steps into radiation dies at the end of that step, so the leg lasts until then.
  const last = tickOfLoss(to) < Infinity ? Math.max(end.tick, tickOfLoss(to)) : to.tick;
  const stay = planner.standStill(from, last - end.tick, end).slice(1);
  return {
    move,
    from,
    to,
    route: [...route, ...stay],
    trails,
    arrival: arrives ? end.tick : undefined,
  };
}

/** The tick on which someone dies or the Janitor takes the pod; Infinity if neither has happened. */
function tickOfLoss(state: State): number {
  const deaths = state.crew.map(({ status, tick }) => (status === 'dead' ? tick : Infinity));
  return Math.min(...deaths, hasJanitorWon(state) ? state.janitor!.tick : Infinity);
}
