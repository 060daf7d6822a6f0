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

export function forecastCrew(rules: GameRules, state: State): CrewForecast[] {
  const crew = state.crew.map((mate): CrewState => {
    return mate.status === 'asleep' ? { ...mate, status: 'awake', tick: state.tick } : mate;
  });
  const trails = crew.map((): Waypoint[] => []);
  const fates = rules.crewAt({ ...state, crew }, Infinity, trails);
  return fates.map(({ status }, i) => ({ fate: status, trail: trails[i] }));
}

/**
 * Whether the air left gets the astronaut to neither the pod nor a canister. While the power may yet
 * change for the better, only the best case can tell.
 */
export function isStranded(planner: RoutePlanner, state: State): boolean {
  const { rules } = planner;
  const { fixtures } = rules.station;
  const havens = fixtures.filter(
    (fixture) => fixture.kind === 'pod' || rules.actionOn(fixture, state) === 'breathe',
  );
  if (havens.length === 0) return false;
  const reach = planner.reach(state);
  if (havens.some(({ cell }) => reach.has(cell))) return false;

  const bestCase = new BestCaseCosts(rules.station);
  return !fixtures.some((fixture) => {
    const action = rules.actionOn(fixture, state);
    const air = reach.get(fixture.cell);
    if (air === undefined || (action !== 'pick up' && action !== 'plug in' && action !== 'unplug'))
      return false;
    return havens.some(({ cell }) => air + bestCase.between(fixture.cell, cell) <= state.air);
  });
}
