import type { GameRules } from '../game-rules.ts';
import { isLost, type State } from '../state.ts';
import { TripCosts } from './trip-costs.ts';

/** A level is worth thinking about if the bot loses it, or uses at least this many times par. */
export const POOR_PLAY = 1.15;

/**
 * The air used by a player who always goes to the nearest useful thing, or Infinity for a loss.
 * Taking a power cell back counts as useful only when nothing else is, and no mistake is made twice.
 */
export function playGreedily(
  rules: GameRules,
  tripCosts = new TripCosts(rules, [rules.opening]),
): number {
  const tried = new Set<string>();
  let state = rules.opening;
  while (!state.launched) {
    const from = state;
    const options = rules.station.fixtures.flatMap((fixture) => {
      const action = rules.actionOn(fixture, from);
      const trip = action && tripCosts.to(fixture.cell, from);
      if (!trip) return [];
      const after = rules.arrive(rules.travel(from, fixture.cell, trip));
      const isUseless = action === 'board' ? !canLeave(rules, from) : tried.has(stateKey(after));
      return isUseless ? [] : [{ after, air: trip.air, isLastResort: action === 'unplug' }];
    });
    options.sort((a, b) => Number(a.isLastResort) - Number(b.isLastResort) || a.air - b.air);
    if (options.length === 0 || isLost(options[0].after)) return Infinity;
    state = options[0].after;
    if (state.stock === from.stock && !state.launched) return Infinity;
    tried.add(stateKey(state));
  }
  return state.used;
}

function canLeave(rules: GameRules, state: State): boolean {
  return rules
    .walkersAt(state, Infinity)
    .crew.every(({ status }) => status === 'aboard' || status === 'dead');
}

function stateKey({ cell, stock }: State): string {
  return `${cell} ${stock}`;
}
