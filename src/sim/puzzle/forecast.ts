import { BestCaseCosts } from './best-case-costs.ts';
import type { RoutePlanner } from './route-planner.ts';
import type { GameRules } from './game-rules.ts';
import type { CrewState, State, Waypoint } from './state.ts';

/** How one of the crew will fare if the power stays as it is. A sleeper's is for being woken now. */
export interface CrewForecast {
  /** 'awake' here means stuck, with no way to the pod. */
  readonly fate: CrewState['status'];
  readonly trail: readonly Waypoint[];
}

/** What would happen to each of the crew if the astronaut did nothing more. */
export function forecastCrew(rules: GameRules, state: State): CrewForecast[] {
  const crew = state.crew.map((member): CrewState => {
    return member.status === 'asleep' ? { ...member, status: 'awake', tick: state.tick } : member;
  });
  const trails = crew.map((): Waypoint[] => []);
  const fates = rules.crewAt({ ...state, crew }, Infinity, trails);
  return fates.map(({ status }, i) => ({ fate: status, trail: trails[i] }));
}

/**
 * Whether the air left gets the astronaut to neither the pod nor a canister. If a power cell can still
 * be moved, the routes may get cheaper, so the trip on from there is priced with everything lit.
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
  return !fixtures.some((fixture) => {
    const effect = rules.usableForm(fixture, state)?.effect;
    const air = reach.get(fixture.cell);
    if (air === undefined || (effect !== 'take' && effect !== 'put')) return false;
    return airSources.some(({ cell }) => air + bestCase.between(fixture.cell, cell) <= state.air);
  });
}
