import { parseArgs } from 'node:util';
import { TICKS_PER_COST } from '../station/ticks.ts';
import type { Position } from '../pathfinding/index.ts';
import { GameRules } from '../sim/puzzle/game-rules.ts';
import { TripCosts } from '../sim/puzzle/solver/trip-costs.ts';
import { statesAlong } from '../sim/puzzle/solver/moves.ts';
import { solve, STATE_BUDGET } from '../sim/puzzle/solver/solver.ts';
import type { Move } from '../sim/puzzle/state.ts';
import { parseUnchecked } from '../station/level-format.ts';
import { Station } from '../station/station.ts';
import { EXIT, placeName, readInput, type Command } from './command.ts';
import { printBoardSolution } from './solve-board.ts';

const MAX_MEGABYTES = 8;

/** A move as a player would tell it: what is done, where, and the air that it takes. */
interface MoveDescription extends Position {
  readonly action: string;
  readonly air: number;
}

export const solveCommand: Command = {
  usage: 'solve FILE [--json]',
  help: `Checks a level and finds its par: the least air over plans made of trips to
fixtures and whole waits. For a Lockdown board, finds the best lead.

  --json  Print { winnable, par, moves }, or for a board { winnable, lead, layout }.
          winnable is null if the solver gave up.

Exit code: 0 winnable, 1 unwinnable or gave up, 2 bad input.`,

  run(args) {
    const options = { json: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const station = new Station(parseUnchecked(readInput(positionals, MAX_MEGABYTES)));
    if (station.level.pieces) return printBoardSolution(station, values.json ?? false);
    const rules = new GameRules(station);
    const tripCosts = new TripCosts(rules, [rules.opening]);
    const result = solve(rules, rules.opening, STATE_BUDGET, tripCosts);
    const { outcome, states } = result;
    const winnable = outcome === 'gave up' ? null : outcome === 'won';
    const par = outcome === 'won' ? result.air / TICKS_PER_COST : null;
    const moves = outcome === 'won' ? describeMoves(tripCosts, result.moves) : [];

    if (values.json) console.log(JSON.stringify({ winnable, par, moves }));
    else if (winnable === null) console.log(`Gave up after ${states} states.`);
    else if (outcome !== 'won') console.log(`Unwinnable; ${states} states searched.`);
    else {
      console.log(`Winnable. Par is ${par}; ${states} states searched.`);
      for (const move of moves) {
        const place = placeName(move, station.decks);
        console.log(`${move.air.toFixed(1).padStart(7)}  ${move.action} at ${place}`);
      }
      if (station.janitor !== undefined) console.log(describeJanitor(tripCosts, result.moves));
    }
    return winnable ? EXIT.yes : EXIT.no;
  },
};

function describeMoves(tripCosts: TripCosts, moves: readonly Move[]): MoveDescription[] {
  const { rules } = tripCosts;
  const { station, opening } = rules;
  const states = statesAlong(moves, opening, tripCosts);
  const grid = station.gridFor(rules.powerOf(opening));
  return moves.map((move, i) => {
    const [from, to] = [states[i], states[i + 1]];
    return {
      action: move === 'wait' ? move : (rules.actionOn(station.fixtureOn(move)!, from) ?? 'stop'),
      ...grid.position(to.cell),
      air: (to.used - from.used) / TICKS_PER_COST,
    };
  });
}

/** How close the race was, at the end of a winning plan. */
function describeJanitor(tripCosts: TripCosts, moves: readonly Move[]): string {
  const { rules } = tripCosts;
  const launch = statesAlong(moves, rules.opening, tripCosts).at(-1)!;
  const { status, tick } = rules.walkersAt(launch, Infinity).janitor!;
  return status === 'aboard'
    ? `The pod leaves ${((tick - launch.tick) / TICKS_PER_COST).toFixed(1)} ahead of the Janitor.`
    : 'The Janitor is left with no way to the pod.';
}
