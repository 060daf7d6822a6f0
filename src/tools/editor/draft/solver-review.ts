import { RoutePlanner } from '../../../sim/puzzle/route-planner.ts';
import { whyUnreachable } from '../../../sim/puzzle/why-unreachable.ts';
import { unreachableText } from '../../../ui/unreachable-text.ts';
import { GameRules } from '../../../sim/puzzle/game-rules.ts';
import { TripCosts } from '../../../sim/puzzle/solver/trip-costs.ts';
import { statesAlong } from '../../../sim/puzzle/solver/moves.ts';
import {
  solve,
  STATE_BUDGET,
  WORK_BUDGET,
  type SolverResult,
} from '../../../sim/puzzle/solver/solver.ts';
import type { Move, State } from '../../../sim/puzzle/state.ts';
import { WORK } from '../../../sim/shared/work-budget.ts';
import { TICKS_PER_COST } from '../../../station/ticks.ts';
import { AIR, type Level } from '../../../station/level-format.ts';
import { Station } from '../../../station/station.ts';
import { reviewBoard } from './board-review.ts';
import type { Review } from './review.ts';

const GAVE_UP: Review = {
  title: 'The solver gave up',
  words:
    'It reached its limit, so there is no par. A smaller map, or fewer cells, sockets or sleepers, would help.',
};

const CAUSE_UNKNOWN: Review = {
  title: 'Cannot be won',
  words: 'The solver gave up before it found the cause.',
};

const JANITOR_IS_FIRST: Review = {
  title: 'The Janitor gets there first',
  words:
    'Without it the level could be won. Move it back, raise its pace, or give a plate to slow it.',
};

/** Solves a level and explains the result. The solve and the explanation share one work budget. */
export function review(level: Level): Review {
  if (level.pieces) return reviewBoard(level);
  const rules = new GameRules(new Station(level));
  const { station, opening, work } = rules;
  const { pod } = station;
  if (pod === undefined) return { title: 'No pod', words: 'It can be roamed, but not won.' };
  const tripCosts = new TripCosts(rules, [opening]);
  const verdict = solveFrom(tripCosts, opening);
  if (verdict.outcome === 'gave up') return GAVE_UP;
  if (verdict.outcome === 'won') return describeWin(tripCosts, verdict.moves);
  return (
    work.within(WORK_BUDGET - work.spent, () => whyUnwinnable(tripCosts, pod)) ?? CAUSE_UNKNOWN
  );
}

function describeWin(tripCosts: TripCosts, moves: readonly Move[]): Review {
  const { rules } = tripCosts;
  const { work } = rules;
  const states = statesAlong(moves, rules.opening, tripCosts);
  const planner = new RoutePlanner(rules);
  const routes: number[][] = [];
  work.within(WORK_BUDGET - work.spent, () => {
    for (const [i, move] of moves.entries()) {
      const { route } = planner.plan(states[i], move);
      routes.push(route.map(({ cell }) => cell));
    }
  });
  const { used, air } = states.at(-1)!;
  const [par, spare] = [used / TICKS_PER_COST, air / TICKS_PER_COST];
  const count = `${moves.length} ${moves.length === 1 ? 'move' : 'moves'}`;
  return {
    title: `Par ${par}`,
    words: `Won in ${count}, ${spare < Infinity ? `with ${spare} air to spare` : 'with no air limit'}.`,
    par,
    routes,
  };
}

/**
 * Finds the cause by removing one difficulty after another (the air limit, the Janitor, the crew,
 * the hazards) until the level can be won.
 */
function whyUnwinnable(tripCosts: TripCosts, pod: number): Review {
  const { rules, bestCase } = tripCosts;
  const { station, opening, work } = rules;
  const { level, start } = station;
  const sleepers = opening.crew.map(({ cell }) => cell);
  const nameOf = (i: number): string => level.crew[i] || `Sleeper ${i + 1}`;
  const cutOff = (who: string, words: string, cell: number): Review => ({
    title: `${who} is cut off`,
    words,
    cell,
  });

  const walled = 'No floor leads there from the start, even with every door open.';
  if (bestCase.between(start, pod) === Infinity) return cutOff('The pod', walled, pod);
  const lost = sleepers.findIndex((cell) => bestCase.between(start, cell) === Infinity);
  if (lost >= 0) return cutOff(nameOf(lost), walled, sleepers[lost]);

  const withUnlimitedAir = { ...opening, air: Infinity };
  if (opening.air < Infinity) {
    const unlimitedResult = solveFrom(tripCosts, withUnlimitedAir);
    if (unlimitedResult.outcome === 'won') return shortOfAir(tripCosts, unlimitedResult.air);
    if (unlimitedResult.outcome === 'gave up')
      return { title: 'Cannot be won', words: 'Not on this air; with more, the solver gave up.' };
  }

  const unhurried = { ...withUnlimitedAir, janitor: undefined };
  if (opening.janitor) {
    const { outcome } = solveFrom(tripCosts, unhurried);
    if (outcome === 'gave up') return CAUSE_UNKNOWN;
    if (outcome === 'won') return { ...JANITOR_IS_FIRST, cell: opening.janitor.cell };
  }

  const alone = solveFrom(tripCosts, withOnlySleeper(station, unhurried, -1));
  if (alone.outcome === 'gave up') return CAUSE_UNKNOWN;
  if (alone.outcome === 'unwinnable') {
    // The reason takes up to three searches, two of them on grids of their own.
    work.spend((3 * WORK.node + 2 * WORK.gridCell) * station.terrain.length);
    const reason = unreachableText(station, whyUnreachable(rules, opening, pod));
    return cutOff('The pod', `${reason}, and no order of moves opens a way.`, pod);
  }

  work.spend(WORK.levelCell * station.terrain.length);
  const safe = new TripCosts(new GameRules(new Station(withoutHazards(level)), work), [opening]);
  const { outcome } = solveFrom(safe, unhurried);
  if (outcome === 'gave up') return CAUSE_UNKNOWN;
  const isDeadly = outcome === 'won';
  const i = sleepers.findIndex((_, each) => {
    const from = withOnlySleeper(station, unhurried, each);
    return solveFrom(isDeadly ? tripCosts : safe, from).outcome === 'unwinnable';
  });
  if (isDeadly) {
    const who = i < 0 ? 'Someone' : nameOf(i);
    const cause = 'Crew take their cheapest way to the pod, and it leads through a hazard.';
    const [title, words] = opening.janitor
      ? [`${who} cannot be saved`, `${cause} The Janitor cannot both clear it and be beaten.`]
      : [`${who} dies whatever is done`, cause];
    return { title, words, cell: sleepers[i] };
  }
  const words = 'No order of moves both wakes them and leaves them and you a way to the pod.';
  return cutOff(i < 0 ? 'One of the crew' : nameOf(i), words, sleepers[i]);
}

/**
 * Finds the least starting air that wins, by binary search. With canisters, that can be less than
 * the air used.
 */
function shortOfAir(tripCosts: TripCosts, used: number): Review {
  const { opening, station } = tripCosts.rules;
  const wins = (air: number): boolean =>
    solveFrom(tripCosts, { ...opening, air }).outcome === 'won';
  // Where nothing refills it, the first try settles the matter.
  let [tooLittle, enough] = wins(used - 1) ? [opening.air, used - 1] : [used - 1, used];
  while (enough - tooLittle > 1) {
    const middle = Math.floor((tooLittle + enough) / 2);
    if (wins(middle)) enough = middle;
    else tooLittle = middle;
  }
  const air = enough / TICKS_PER_COST;
  const words = `It starts with ${station.level.air}, and ${air} would do.`;
  return { title: 'Not enough air', words, airNeeded: air <= AIR.most ? air : undefined };
}

function solveFrom(tripCosts: TripCosts, from: State): SolverResult {
  return solve(tripCosts.rules, from, STATE_BUDGET, tripCosts);
}

function withOnlySleeper({ fixtures }: Station, state: State, kept: number): State {
  const gone = fixtures.filter(({ kind }) => kind === 'sleeper').filter((_, i) => i !== kept);
  const stock = gone.reduce((rest, { bit }) => rest & ~bit, state.stock);
  return { ...state, stock, crew: state.crew.filter((_, i) => i === kept) };
}

function withoutHazards(level: Level): Level {
  const decks = level.decks.map(({ map, rooms }) => ({
    map: map.map((row) => row.replace(/[*!?]/g, '.')),
    rooms,
    debris: [],
  }));
  return { ...level, decks };
}
