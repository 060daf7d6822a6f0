import { BestCase } from './best-case.ts';
import type { Planner } from './planner.ts';
import type { Rules } from './rules.ts';
import type { Mate, State, Waypoint } from './state.ts';

/** How one of the crew will fare if the power stays as it is. A sleeper's is for being woken now. */
export interface Prospect {
  /** 'awake' here means stuck, with no way to the pod. */
  readonly fate: Mate['status'];
  readonly trail: readonly Waypoint[];
}

export function prospectsOf(rules: Rules, state: State): Prospect[] {
  const crew = state.crew.map((mate): Mate => {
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
export function isStranded(planner: Planner, state: State): boolean {
  const { rules } = planner;
  const { fixtures } = rules.station;
  const havens = fixtures.filter(
    (fixture) => fixture.kind === 'pod' || rules.actionOn(fixture, state) === 'breathe',
  );
  if (havens.length === 0) return false;
  const reach = planner.reach(state);
  if (havens.some(({ cell }) => reach.has(cell))) return false;

  const bestCase = new BestCase(rules.station);
  return !fixtures.some((fixture) => {
    const action = rules.actionOn(fixture, state);
    const air = reach.get(fixture.cell);
    if (air === undefined || (action !== 'pick up' && action !== 'plug in' && action !== 'unplug'))
      return false;
    return havens.some(({ cell }) => air + bestCase.between(fixture.cell, cell) <= state.air);
  });
}
