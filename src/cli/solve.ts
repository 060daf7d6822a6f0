import { Rules } from '../sim/rules.ts';
import { Simulation } from '../sim/simulation.ts';
import { solve } from '../sim/solver/solver.ts';
import type { Move } from '../sim/state.ts';
import { TICKS_PER_COST } from '../navigation/ticks.ts';
import { parseLevel, type Level } from '../station/level.ts';
import { Station } from '../station/station.ts';
import { readFile } from './read-file.ts';

const MAX_MEGABYTES = 8;

export const SOLVE_HELP = `Usage: lost-astronaut solve FILE [--json]

Checks a level and finds its par: the least air over plans made of trips to
fixtures and whole waits.

  --json  Print { winnable, par, states, moves }. winnable is null if the solver gave up.

Exit code: 0 winnable, 1 unwinnable or gave up, 2 bad input.`;

/** Prints the verdict on a level file, and returns the exit code. */
export function solveFile(file: string, asJson: boolean): number {
  const level = parseLevel(readFile(file, MAX_MEGABYTES));
  const verdict = solve(new Rules(new Station(level)));
  const { outcome, states } = verdict;
  const par = outcome === 'won' ? verdict.air / TICKS_PER_COST : null;
  const moves = outcome === 'won' ? describe(level, verdict.moves) : [];

  if (asJson) {
    const winnable = outcome === 'gave up' ? null : outcome === 'won';
    console.log(JSON.stringify({ winnable, par, states, moves }));
  } else if (outcome === 'won') {
    console.log(`Winnable. Par is ${par}; ${states} states searched.`);
    for (const { action, x, y, deck, air } of moves) {
      const place = `(${x}, ${y})${level.decks.length > 1 ? ` on deck ${deck}` : ''}`;
      console.log(`${air.toFixed(1).padStart(7)}  ${action} at ${place}`);
    }
  } else {
    console.log(
      outcome === 'gave up'
        ? `Gave up after ${states} states.`
        : `Unwinnable; ${states} states searched.`,
    );
  }
  return outcome === 'won' ? 0 : 1;
}

interface Step {
  readonly action: string;
  readonly x: number;
  readonly y: number;
  readonly deck: number;
  readonly air: number;
}

function describe(level: Level, moves: readonly Move[]): Step[] {
  const sim = new Simulation(level);
  const { rules, station } = sim;
  sim.replay(moves.map((move) => ({ move })));
  return sim.legs.map(({ move, from, to }) => ({
    action: move === 'wait' ? move : (rules.actionOn(station.fixtureOn(move)!, from) ?? 'stop'),
    ...station.gridFor(0).position(to.cell),
    air: (to.used - from.used) / TICKS_PER_COST,
  }));
}
