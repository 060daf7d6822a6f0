import { WAIT_TICKS } from '../game-rules.ts';
import { isLost, type Move, type State } from '../state.ts';
import { WORK } from '../work-budget.ts';
import type { TripCosts } from './trip-costs.ts';

/** Every move that par may use and that everyone survives: a trip to a fixture, or a whole wait. */
export function movesFrom(state: State, fares: TripCosts): [move: Move, after: State][] {
  const { rules } = fares;
  const moves: [Move, State][] = [
    ['wait', rules.travel(state, state.cell, rules.waitFare(state, WAIT_TICKS))],
  ];
  for (const { kind, cell, bit } of rules.station.fixtures) {
    // A canister, a loose cell or a sleeper is no fixture once it has gone.
    if (kind !== 'pod' && kind !== 'socket' && !(state.stock & bit)) continue;
    const fare = fares.to(cell, state);
    if (fare && fare.air <= state.air)
      moves.push([cell, rules.arrive(rules.travel(state, cell, fare))]);
  }
  rules.work.spend(moves.length * (WORK.move + WORK.moveMate * state.crew.length));
  return moves.filter(([, after]) => !isLost(after));
}

/** Every state on the way of a plan that the solver found with these fares, `from` included. */
export function statesAlong(moves: readonly Move[], from: State, fares: TripCosts): State[] {
  const states = [from];
  for (const move of moves) states.push(new Map(movesFrom(states.at(-1)!, fares)).get(move)!);
  return states;
}

/** The same for two states that differ only in air, of which more is never worse. */
export function keyOf(
  { cell, tick, carrying, stock, crew, launched }: State,
  period: number,
): string {
  if (launched) return 'launched';
  let key = `${cell} ${tick % period} ${stock}${carrying ? '+' : ''}`;
  for (const mate of crew)
    key += mate.status === 'asleep' ? '|' : `|${mate.cell} ${Math.max(0, mate.tick - tick)}`;
  return key;
}
