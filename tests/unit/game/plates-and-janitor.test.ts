import { expect, test } from 'vitest';
import { pricesOfDoom } from '../../../src/sim/puzzle/forecast.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { solve } from '../../../src/sim/puzzle/solver/solver.ts';
import { isLost, isOver, type Move } from '../../../src/sim/puzzle/state.ts';
import { levelOf } from '../../support/levels.ts';
import { forRandomCases, type Random } from '../../support/maps.ts';

function played(map: string[], more: object, ...moves: Move[]) {
  const sim = new Simulation(levelOf(map, {}, { version: 2, air: 200, ...more }));
  for (const move of moves) sim.order(move);
  return sim;
}

test('a plate costs 5 until it is lifted, and is bolted down where it is laid', () => {
  const map = ['@M._.P'];
  expect(played(map, {}, 2).state.used).toBe(60);
  expect(played(map, {}, 1, 0, 2).state).toMatchObject({ used: 80, carrying: 'plate' });
  const laid = played(map, {}, 1, 3, 4, 3).state;
  expect(laid).toMatchObject({ used: 130, carrying: undefined });
});

test('a plate fits no socket, a cell no mount, and only one thing is carried', () => {
  const rooms = [{ name: 'Lab', kind: 'lab', x: 3, y: 0, width: 1, height: 1 }];
  const level = levelOf(['@MCS_P'], { rooms }, { version: 2 });
  for (const [moves, carrying] of [
    [[1, 2, 3], 'plate'],
    [[2, 1, 4], 'cell'],
  ] as const) {
    const sim = new Simulation(level);
    for (const move of moves) sim.order(move);
    expect(sim.state.carrying).toBe(carrying);
    expect(sim.legs.filter(({ from, to }) => from.stock !== to.stock)).toHaveLength(1);
  }
});

test('the Janitor wins by arriving first or on the same tick, at its own pace', () => {
  expect(played(['@..P...J'], {}, 3).state.launched).toBe(true);
  expect(isLost(played(['@..P..J'], {}, 3).state)).toBe(true);
  expect(played(['@..P..J'], { janitorPace: 1.1 }, 3).state.launched).toBe(true);
  const { legs } = played(['@.......P.J'], {}, 8);
  expect(legs[0].route.at(-1)).toMatchObject({ cell: 2, tick: 20 });
});

test('a scrubbed leak spares the crew, and the astronaut even in mid-move', () => {
  const map = ['#####J#########', '@..K.*........P'];
  const sim = played(map, { janitorPace: 3 }, 18, 29);
  expect(sim.state).toMatchObject({ launched: true, used: 140 });
  const alone = played(['#####J#########', '@....*........P'], { janitorPace: 3 }, 29);
  expect(alone.state).toMatchObject({ launched: true, used: 140 });
  expect(isLost(played(map, { janitorPace: 5 }, 18, 29).state)).toBe(true);
});

test.each([
  [4, 100],
  [4.1, 120],
])('at pace %d a route goes round a leak only if it will still be hot', (janitorPace, used) => {
  const map = ['#####J#####', '@....*....P', '####...####'];
  expect(played(map, { janitorPace }, 21).state).toMatchObject({ launched: true, used });
  expect(solve(played(map, { janitorPace }).rules)).toMatchObject({ air: used, moves: [21] });
});

test('a doomed sleeper has two prices', () => {
  const { rules, state } = played(['K.*.P', '.###.', '..@..'], {});
  expect(pricesOfDoom(rules, state, 0)).toMatchObject({ price: 40, safe: { price: 80 } });
});

test('version 1 refuses what version 2 added', () => {
  expect(() => levelOf(['@_P'])).toThrow('the symbol _ needs version 2');
  expect(() => levelOf(['@P'], {}, { janitorPace: 2 })).toThrow('"janitorPace" needs version 2');
});

function randomRun(random: Random) {
  const tiles = Array.from({ length: 40 }, () => random.pick(Array.from('........##**!')));
  for (const symbol of random.pick(['@PJKM_', '@PJM_', '@PJKMM__'])) {
    tiles[random.pick([...tiles.keys()].filter((cell) => /[.#*!]/.test(tiles[cell])))] = symbol;
  }
  return played(tiles.join('').match(/.{8}/g)!, {
    janitorPace: random.pick([1.5, 3, 5]),
    period: 4,
  });
}

test('the solver’s plan is charged in play exactly what the solver said', () => {
  const seen = { wins: 0, scrubs: 0 };
  forRandomCases(300, (random) => {
    const sim = randomRun(random);
    const result = solve(sim.rules, sim.opening, 5000);
    if (result.outcome !== 'won') return;
    for (const move of result.moves) sim.order(move);
    expect(sim.state).toMatchObject({ launched: true, used: result.air });
    seen.wins++;
    if (sim.state.scrubs.length > 0) seen.scrubs++;
  });
  expect(seen.wins).toBeGreaterThan(60);
  expect(seen.scrubs).toBeGreaterThan(20);
});

test('how a walker ends does not depend on how the time is cut into moves', () => {
  forRandomCases(200, (random) => {
    const { rules, opening } = randomRun(random);
    const crew = opening.crew.map((member) => ({ ...member, status: 'awake' as const }));
    let state: typeof opening = { ...opening, crew };
    const atOnce = rules.walkersAt(state, 3000);
    while (state.tick < 3000) {
      const ticks = Math.min(1 + random.below(40), 3000 - state.tick);
      state = rules.travel(state, state.cell, { air: 0, ticks });
    }
    expect(state).toMatchObject(atOnce);
  });
});

test('the reach and the air charged agree while the Janitor scrubs', () => {
  forRandomCases(40, (random) => {
    const sim = randomRun(random);
    const state = { ...sim.state, air: 60 };
    expect(isOver(state)).toBe(false);
    const reach = sim.planner.reach(state);
    for (const cell of sim.station.terrain.keys()) {
      const { arrives, route } = sim.planner.plan(state, cell);
      expect(reach.has(cell)).toBe(arrives && route.at(-1)!.air <= 60);
    }
  });
});
