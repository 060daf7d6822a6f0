import { BestCaseCosts } from './best-case-costs.ts';
import type { RoutePlanner } from './route-planner.ts';
import type { GameRules } from './game-rules.ts';
import { safeWay, type SafeWay } from '../shared/safe-way.ts';
import { everyWalker, type State } from './state.ts';
import { hasScrubAfter, type WalkerState, type Waypoint } from '../shared/walk.ts';

/** How a walker will fare if the power stays as it is. A sleeper's is for being woken now. */
export interface WalkerForecast {
  /** 'awake' here means stuck, with no way to the pod. */
  readonly fate: WalkerState['status'];
  readonly trail: readonly Waypoint[];
}

/** What would happen to each of `everyWalker` if the astronaut did nothing more. */
export function forecastWalkers(rules: GameRules, state: State): WalkerForecast[] {
  const trails = everyWalker(state).map((): Waypoint[] => []);
  const fates = everyWalker(rules.walkersAt(withAllAwake(state), Infinity, trails));
  return fates.map(({ status }, i) => ({ fate: status, trail: trails[i] }));
}

/** For one of the crew who is doomed: the ticks of the route that they take, and the safe way that they pass up. */
export function pricesOfDoom(
  rules: GameRules,
  state: State,
  member: number,
): { price: number; safe: SafeWay } {
  const power = rules.powerOf(state);
  const from = withAllAwake(state).crew[member];
  return {
    price: rules.walkFor(power).priceFrom(from.cell),
    safe: safeWay(rules.station, rules.groundFor(power), from, rules.scrubsAhead(state)),
  };
}

function withAllAwake(state: State): State {
  const crew = state.crew.map((member): WalkerState => {
    return member.status === 'asleep' ? { ...member, status: 'awake', tick: state.tick } : member;
  });
  return { ...state, crew };
}

/**
 * Whether the air left gets the astronaut to neither the pod nor a canister. If a cell or a plate can
 * still be moved, the routes may get cheaper, so the trip on from there is priced at its best case.
 */
export function isStranded(planner: RoutePlanner, state: State): boolean {
  const { rules } = planner;
  const { fixtures } = rules.station;
  const airSources = fixtures.filter(
    (fixture) => fixture.kind === 'pod' || rules.usableForm(fixture, state)?.effect === 'add air',
  );
  if (airSources.length === 0) return false;
  const reach = planner.reach(state);
  if (airSources.some(({ cell }) => reach.has(cell))) return false;

  const bestCase = new BestCaseCosts(rules.station);
  // Waiting for the Janitor to scrub a leak may also bring something within reach.
  if (hasScrubAfter(rules.scrubsAhead(state), state.tick)) return false;
  return !fixtures.some((fixture) => {
    const effect = rules.usableForm(fixture, state)?.effect;
    const air = reach.get(fixture.cell);
    if (air === undefined || (effect !== 'take' && effect !== 'put')) return false;
    return airSources.some(({ cell }) => air + bestCase.between(fixture.cell, cell) <= state.air);
  });
}
