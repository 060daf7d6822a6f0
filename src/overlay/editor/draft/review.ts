import { BestCase } from '../../../sim/best-case.ts';
import { whyUnreachable } from '../../../sim/refusal.ts';
import { Rules } from '../../../sim/rules.ts';
import { Simulation } from '../../../sim/simulation.ts';
import { solve, STATE_BUDGET, type Verdict } from '../../../sim/solver/solver.ts';
import { TICKS_PER_COST, toTicks } from '../../../navigation/ticks.ts';
import { AIR, type Level } from '../../../station/level.ts';
import { Station } from '../../../station/station.ts';
import { spotsOf, withTiles } from './sheets.ts';

/** What the solver makes of a sound level, in a designer's words. */
export interface Review {
  readonly title: string;
  readonly words: string;
  /** With a win: in units of air, and the cells of each move. */
  readonly par?: number;
  readonly routes?: readonly (readonly number[])[];
  /** The tile that the words are about. */
  readonly cell?: number;
  /** The air to start with that would make it winnable. */
  readonly airNeeded?: number;
}

const GAVE_UP: Review = {
  title: 'The solver gave up',
  words: `It stopped at ${STATE_BUDGET.toLocaleString('en')} states, so there is no par. Fewer cells, sockets or sleepers would help.`,
};

export function review(level: Level): Review {
  const station = new Station(level);
  const { pod } = station;
  if (pod === undefined) return { title: 'No pod', words: 'It can be roamed, but not won.' };
  const verdict = solve(new Rules(station));
  if (verdict.outcome === 'gave up') return GAVE_UP;
  if (verdict.outcome !== 'won') return whyUnwinnable(station, pod);
  const sim = new Simulation(level);
  sim.replay(verdict.moves.map((move) => ({ move })));
  const par = verdict.air / TICKS_PER_COST;
  const moves = `${verdict.moves.length} ${verdict.moves.length === 1 ? 'move' : 'moves'}`;
  const spare = sim.state.air / TICKS_PER_COST;
  return {
    title: `Par ${par}`,
    words: `Won in ${moves}, ${spare < Infinity ? `with ${spare} air to spare` : 'with no air limit'}.`,
    par,
    routes: sim.legs.map(({ route }) => route.map(({ cell }) => cell)),
  };
}

/** Takes away one difficulty after another, until the level can be won. */
function whyUnwinnable(station: Station, pod: number): Review {
  const { level, start, fixtures } = station;
  const sleepers = fixtures.filter(({ kind }) => kind === 'sleeper').map(({ cell }) => cell);
  const nameOf = (i: number): string => level.crew[i] || `Sleeper ${i + 1}`;
  const cutOff = (who: string, words: string, cell: number): Review => ({
    title: `${who} is cut off`,
    words,
    cell,
  });

  const best = new BestCase(station);
  const walled = 'No floor leads there from the start, even with every door open.';
  if (best.between(start, pod) === Infinity) return cutOff('The pod', walled, pod);
  const lost = sleepers.findIndex((cell) => best.between(start, cell) === Infinity);
  if (lost >= 0) return cutOff(nameOf(lost), walled, sleepers[lost]);

  const airy = { ...level, air: undefined };
  const unhurried = verdictOn(airy);
  if (unhurried.outcome === 'won') return shortOfAir(level, unhurried.air);
  if (unhurried.outcome === 'gave up')
    return { title: 'Cannot be won', words: 'Not on this air; with more, the solver gave up.' };

  if (isHopeless(withOnlySleeper(airy, -1))) {
    const rules = new Rules(station);
    const reason = whyUnreachable(rules, rules.opening, pod);
    return cutOff('The pod', `${reason}, and no order of moves opens a way.`, pod);
  }
  const safe = withoutHazards(airy);
  const isDeadly = !isHopeless(safe);
  const i = sleepers.findIndex((_, each) =>
    isHopeless(withOnlySleeper(isDeadly ? airy : safe, each)),
  );
  if (isDeadly) {
    const words = 'Crew take their cheapest way to the pod, and it leads through a hazard.';
    return {
      title: `${i < 0 ? 'Someone' : nameOf(i)} dies whatever is done`,
      words,
      cell: sleepers[i],
    };
  }
  const words = 'No order of moves both wakes them and leaves them and you a way to the pod.';
  return cutOff(i < 0 ? 'One of the crew' : nameOf(i), words, sleepers[i]);
}

/** Canisters make the least air to start with less than the air used, so it is found by halving. */
function shortOfAir(level: Level, used: number): Review {
  const wins = (ticks: number): boolean =>
    verdictOn({ ...level, air: ticks / TICKS_PER_COST }).outcome === 'won';
  // Where nothing refills it, the first try settles the matter.
  let [tooLittle, enough] = wins(used - 1) ? [toTicks(level.air ?? 0), used - 1] : [used - 1, used];
  while (enough - tooLittle > 1) {
    const middle = Math.floor((tooLittle + enough) / 2);
    if (wins(middle)) enough = middle;
    else tooLittle = middle;
  }
  const air = enough / TICKS_PER_COST;
  const words = `It starts with ${level.air}, and ${air} would do.`;
  return { title: 'Not enough air', words, airNeeded: air <= AIR.most ? air : undefined };
}

function verdictOn(level: Level): Verdict {
  return solve(new Rules(new Station(level)));
}

function isHopeless(level: Level): boolean {
  return verdictOn(level).outcome === 'unwinnable';
}

function withOnlySleeper(level: Level, kept: number): Level {
  return spotsOf(level, 'K')
    .filter((_, i) => i !== kept)
    .reduce((rest, spot) => withTiles(rest, spot.deck, [spot], '.'), level);
}

function withoutHazards(level: Level): Level {
  const decks = level.decks.map(({ map, rooms }) => ({
    map: map.map((row) => row.replace(/[*!?]/g, '.')),
    rooms,
    debris: [],
  }));
  return { ...level, decks };
}
