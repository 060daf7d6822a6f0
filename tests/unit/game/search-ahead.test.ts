import { expect, test } from 'vitest';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { NO_EDIT } from '../../../src/station/map-edit.ts';
import { levelOf } from '../../support/levels.ts';
import { seeded } from '../../support/maps.ts';

const SIDE = 120;

function scatteredLevel(seed: number) {
  const random = seeded(seed);
  const rows = Array.from({ length: SIDE }, () =>
    Array.from({ length: SIDE }, (): string => (random.next() < 0.25 ? '#' : '.')),
  );
  rows[60].splice(58, 5, '.', '.', '@', '.', 'P');
  return levelOf(rows.map((row) => row.join('')));
}

test('a search in slices, kept from goal to goal and through moves, plans what a fresh one does', () => {
  const level = scatteredLevel(1);
  const [sliced, fresh] = [new Simulation(level), new Simulation(level)];
  const random = seeded(2);
  const seen = { pauses: 0, arrives: 0, fallsShort: 0 };
  for (let turn = 0; turn < 60; turn++) {
    const goal = Math.floor(random.next() * SIDE * SIDE);
    // Every third search is left unfinished, as when the player clicks before its preview shows.
    while (!sliced.planner.searchAhead(sliced.state, goal, () => true) && turn % 3 > 0)
      seen.pauses++;
    const plan = sliced.planner.plan(sliced.state, goal);
    expect(plan).toEqual(fresh.planner.plan(fresh.state, goal));
    seen[plan.arrives ? 'arrives' : 'fallsShort']++;
    if (turn % 4 === 0) for (const sim of [sliced, fresh]) sim.order(goal);
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(5);
});

test('a kept search is dropped by an edit', () => {
  const sim = new Simulation(levelOf(['@...P', '.###.', '.....']));
  expect(sim.planner.searchAhead(sim.state, 3, () => true)).toBe(true);
  sim.edit({ ...NO_EDIT, tiles: new Map([[1, sim.station.tile(6)]]) }, 0);
  expect(sim.planner.plan(sim.state, 3).route).toHaveLength(10);
});
