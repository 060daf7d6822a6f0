import { Simulation } from '../../sim/puzzle/simulation.ts';
import { isOver, type State } from '../../sim/puzzle/state.ts';
import type { Edit } from '../../station/map-edit.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import type { Situation } from './console-host.ts';

type Run = NonNullable<Situation['run']>;

/**
 * Converts a state to the form that a link stores. A link holds the state rather than the moves
 * that led to it: the paint and the routing method may have changed since those moves, so a replay
 * could end somewhere else.
 */
export function runOf(state: State): Run {
  const { cell, tick, air, used, carrying, stock, locked, crew, janitor, scrubs } = state;
  return {
    cell,
    tick,
    air: air < Infinity ? air : null,
    used,
    carrying: carrying !== undefined,
    stock,
    crew: [...crew],
    ...(carrying === 'plate' && { item: carrying }),
    ...(locked !== 0 && { locked }),
    ...(janitor && { janitor, scrubs: [...scrubs] }),
  };
}

/** The state at `tick` or, if the run is won or lost by then, the state before its last move. */
export function playableState(sim: Simulation, tick: number): State {
  const state = sim.turningPoint(tick);
  return isOver(state) ? sim.legs.at(-1)!.from : state;
}

/**
 * The state in which a link opens: its own run, or the reader's for a version 1 link, which has none.
 * Anyone on one of its walls steps aside. Undefined if a wall is on a fixture, a shaft or a track.
 */
export function stateForLink(sim: Simulation, edit: Edit, run: Run | undefined): State | undefined {
  const state = run ? stateOf(sim, run) : playableState(sim, Infinity);
  // Tried on a copy, so that a refusal changes nothing.
  const trial = new Simulation(sim.station.level);
  trial.station.apply(sim.edits);
  trial.station.apply(edit);
  const stepAside = <Body extends { readonly cell: number }>(body: Body): Body => ({
    ...body,
    cell: nearestFloor(trial, body.cell),
  });
  trial.startFrom({
    ...stepAside(state),
    crew: state.crew.map(stepAside),
    janitor: state.janitor && stepAside(state.janitor),
  });
  return trial.wallsIn(edit, Infinity) ? undefined : trial.state;
}

function stateOf({ opening, rules }: Simulation, run: Run): State {
  const { carrying, item = 'cell', locked = 0, janitor, scrubs = [], ...rest } = run;
  const state: State = {
    ...rest,
    air: run.air ?? Infinity,
    carrying: carrying ? item : undefined,
    locked,
    janitor,
    scrubs,
    launched: false,
  };
  const hasAirLimit = opening.air < Infinity;
  const hasSameWalkers = run.crew.length === opening.crew.length && !janitor === !opening.janitor;
  if (!hasSameWalkers || hasAirLimit !== (run.air !== null))
    throw new Error('run: it was made on another station');
  if (isOver(state)) throw new Error('run: it is already lost');
  if (rules.hazards.isTrack(run.cell)) throw new Error('run.cell: nobody stops on a debris track');
  return state;
}

function nearestFloor({ rules, station }: Simulation, from: number): number {
  const isFloor = (cell: number): boolean => station.costOf(station.tile(cell)) < Infinity;
  if (isFloor(from)) return from;
  let [nearest, least] = [from, Infinity];
  for (const cell of station.terrain.keys()) {
    const away = distance(station.centreOf(from), station.centreOf(cell));
    if (away >= least || station.deckOf(cell) !== station.deckOf(from)) continue;
    const isRestingPlace = !rules.hazards.isTrack(cell) && station.terrainOn(cell) !== 'door';
    if (isFloor(cell) && isRestingPlace) [nearest, least] = [cell, away];
  }
  return nearest;
}
