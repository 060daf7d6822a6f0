import type { Rules } from '../rules.ts';
import type { Move, State } from '../state.ts';
import { Fares } from './fares.ts';
import { solve, STATE_BUDGET, WORK_BUDGET } from './solver.ts';

export type Hint =
  /** `air` is what the whole run would then have used. */
  | { readonly advice: 'move'; readonly move: Move; readonly air: number }
  /** `certain` is false if the solver gave up on a later state. */
  | { readonly advice: 'undo'; readonly moves: number; readonly certain: boolean }
  | { readonly advice: 'none'; readonly certain: boolean };

/** The best move from the last of `states`, or how many of them to undo before there is a win. */
export function hintFor(rules: Rules, states: readonly State[]): Hint {
  const fares = new Fares(rules, states);
  const { work } = rules;
  const limit = work.spent + WORK_BUDGET;
  let certain = true;
  for (const [undone, state] of states.toReversed().entries()) {
    const left = limit - work.spent;
    // The last half of the budget is kept for the start, where a win is likeliest.
    if (left < WORK_BUDGET / 2 && undone < states.length - 1) {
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
