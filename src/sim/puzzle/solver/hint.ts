import type { GameRules } from '../game-rules.ts';
import type { Move, State } from '../state.ts';
import { TripCosts } from './trip-costs.ts';
import { solve, STATE_BUDGET, WORK_BUDGET } from './solver.ts';

export type Hint =
  /** `air` is what the whole run would then have used. */
  | { readonly advice: 'move'; readonly move: Move; readonly air: number }
  /** `certain` is false if the solver gave up on a later state. */
  | { readonly advice: 'undo'; readonly moves: number; readonly certain: boolean }
  | { readonly advice: 'none'; readonly certain: boolean };

/**
 * A hint tries each earlier state in turn, all on one budget. This part is kept for the level's start,
 * since that is where a win is likeliest.
 */
const KEPT_FOR_START = WORK_BUDGET / 3;

/** The best move from the last of `states`, or how many of them to undo before there is a win. */
export function hintFor(rules: GameRules, states: readonly State[]): Hint {
  const tripCosts = new TripCosts(rules, states);
  const { work } = rules;
  const limit = work.spent + WORK_BUDGET;
  let certain = true;
  for (const [undone, state] of states.toReversed().entries()) {
    const isLatestOrFirst = undone === 0 || undone === states.length - 1;
    const left = limit - work.spent - (isLatestOrFirst ? 0 : KEPT_FOR_START);
    if (left <= 0) {
      certain = false;
      continue;
    }
    const result = solve(rules, state, STATE_BUDGET, tripCosts, left);
    if (result.outcome === 'gave up') certain = false;
    if (result.outcome !== 'won') continue;
    if (undone > 0) return { advice: 'undo', moves: undone, certain };
    return { advice: 'move', move: result.moves[0], air: result.air };
  }
  return { advice: 'none', certain };
}
