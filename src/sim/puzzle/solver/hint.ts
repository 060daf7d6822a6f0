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

/** The states in between may not use this part of the budget, since a win is likeliest from the start. */
const KEPT_FOR_START = WORK_BUDGET / 3;

/** The best move from the last of `states`, or how many of them to undo before there is a win. */
export function hintFor(rules: GameRules, states: readonly State[]): Hint {
  const fares = new TripCosts(rules, states);
  const { work } = rules;
  const limit = work.spent + WORK_BUDGET;
  let certain = true;
  for (const [undone, state] of states.toReversed().entries()) {
    const isEnd = undone === 0 || undone === states.length - 1;
    const left = limit - work.spent - (isEnd ? 0 : KEPT_FOR_START);
    if (left <= 0) {
      certain = false;
      continue;
    }
    const verdict = solve(rules, state, STATE_BUDGET, fares, left);
    if (verdict.outcome === 'gave up') certain = false;
    if (verdict.outcome !== 'won') continue;
    if (undone > 0) return { advice: 'undo', moves: undone, certain };
    return { advice: 'move', move: verdict.moves[0], air: verdict.air };
  }
  return { advice: 'none', certain };
}
