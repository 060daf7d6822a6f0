import { formOf } from '../../../station/fixture.ts';
import { WAIT_TICKS } from '../game-rules.ts';
import { isLost, type Move, type State } from '../state.ts';
import { WORK } from '../../shared/work-budget.ts';
import type { TripCosts } from './trip-costs.ts';

/** Every move that par may use and that everyone survives: a trip to a fixture, or a whole wait. */
export function movesFrom(state: State, tripCosts: TripCosts): [move: Move, after: State][] {
  const { rules } = tripCosts;
  const moves: [Move, State][] = [
    ['wait', rules.travel(state, state.cell, rules.waitCost(state, WAIT_TICKS))],
  ];
  for (const fixture of rules.station.fixtures) {
    if (!formOf(fixture, state.stock)) continue;
    const { cell } = fixture;
    const trip = tripCosts.to(cell, state);
    if (trip && trip.air <= state.air)
      moves.push([cell, rules.arrive(rules.travel(state, cell, trip))]);
  }
  rules.work.spend(moves.length * (WORK.move + WORK.moveMate * state.crew.length));
  return moves.filter(([, after]) => !isLost(after));
}

/** Every state on the way of a plan that the solver found with these trip costs, `from` included. */
export function statesAlong(moves: readonly Move[], from: State, tripCosts: TripCosts): State[] {
  const states = [from];
  for (const move of moves) states.push(new Map(movesFrom(states.at(-1)!, tripCosts)).get(move)!);
  return states;
}

/**
 * Identifies a state for the solver. Air is left out: of two states that differ only in air, the one
 * with more is never worse, so only that one is kept.
 */
export function keyOf(
  { cell, tick, carrying, stock, locked, crew, janitor, scrubs, launched }: State,
  period: number,
): string {
  if (launched) return 'launched';
  let key = `${cell} ${tick % period} ${stock}${carrying ?? ''} ${locked}`;
  for (const member of crew)
    key += member.status === 'asleep' ? '|' : `|${member.cell} ${Math.max(0, member.tick - tick)}`;
  if (janitor) key += `|${janitor.cell} ${Math.max(0, janitor.tick - tick)}`;
  for (const scrub of scrubs) key += ` ${scrub.cell}:${Math.max(0, scrub.tick - tick)}`;
  return key;
}
