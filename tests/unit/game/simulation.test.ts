import { expect, test } from 'vitest';
import { whyUnreachable } from '../../../src/sim/refusal.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { NO_EDIT } from '../../../src/station/edit.ts';
import { levelOf, randomLevel } from '../../support/levels.ts';
import { forRandomCases, openCell } from '../../support/maps.ts';
import { bellmanFord, edgesOf, walk, type Edge } from '../../support/oracle.ts';

const wall = (cell: number) => ({
  ...NO_EDIT,
  tiles: new Map([[cell, { terrain: 'wall' as const }]]),
});

test('the route taken is the least in whole ticks, and takes exactly those ticks', () => {
  forRandomCases(200, (random) => {
    const sim = new Simulation(randomLevel(random));
    const { grid } = sim.station;
    const map = { width: grid.width, height: grid.height, costs: [...grid.costs], diagonals: true };
    const edges = edgesOf(map).map(([a, b, cost]): Edge => [a, b, Math.round(10 * cost)]);
    const plan = sim.preview(openCell(random, map));
    const cells = plan.route.map(({ cell }) => cell);
    const goal = cells.at(-1)!;
    expect(plan.ticks).toBe(bellmanFord(grid.size, edges, 0)[goal]);
    expect(walk(edges, cells)).toBe(plan.ticks);
    sim.apply({ type: 'go', goal });
    const arrivals = goal === 0 ? [] : [{ type: 'arrived', cell: goal, tick: plan.ticks }];
    expect(sim.advanceTo(1e6)).toEqual(arrivals);
  });
});

test('a step takes at least one tick', () => {
  const sim = new Simulation(levelOf('.=='));
  sim.apply({ type: 'edit', edit: { ...NO_EDIT, costs: new Map([['tube', 0.001]]) } });
  expect(sim.preview(2).ticks).toBe(2);
});

test.each([1, 2, 7])(
  'a second order starts where the step ends, in strides of %i ticks',
  (stride) => {
    const sim = new Simulation(levelOf('......'));
    const runTo = (end: number) => {
      const events = [];
      while (sim.tick < end) events.push(...sim.advanceTo(Math.min(end, sim.tick + stride)));
      return events;
    };
    sim.apply({ type: 'go', goal: 5 });
    runTo(13);
    sim.apply({ type: 'go', goal: 0 });
    expect(runTo(100)).toEqual([{ type: 'arrived', cell: 0, tick: 40 }]);
  },
);

test('an edit bends the route of a moving astronaut', () => {
  const sim = new Simulation(levelOf('.....', '.....'));
  sim.apply({ type: 'go', goal: 4 });
  sim.advanceTo(5);
  sim.apply({ type: 'edit', edit: wall(3) });
  expect(sim.advanceTo(100)).toEqual([{ type: 'arrived', cell: 4, tick: 54 }]);
});

test('an edit that cuts off the goal stops the astronaut as near as can be', () => {
  const sim = new Simulation(levelOf('.....'));
  sim.apply({ type: 'go', goal: 4 });
  expect(sim.apply({ type: 'edit', edit: wall(3) }).at(-1)?.type).toBe('refused');
  expect([sim.advanceTo(100), sim.cell]).toEqual([[], 2]);
});

test('neither end of the current step can be walled', () => {
  const sim = new Simulation(levelOf('...'));
  sim.apply({ type: 'go', goal: 2 });
  sim.advanceTo(5);
  for (const cell of [0, 1]) {
    expect(() => sim.apply({ type: 'edit', edit: wall(cell) })).toThrow('wall in');
    expect(sim.station.grid.costAt(cell)).toBe(1);
  }
});

test('a refused order moves nobody, and has a reason', () => {
  const sim = new Simulation(levelOf('..#.&'));
  expect(sim.apply({ type: 'go', goal: 3 })).toMatchObject([
    { type: 'refused', plan: { route: [{ cell: 0 }, { cell: 1 }] } },
  ]);
  expect([sim.advanceTo(100), sim.cell]).toEqual([[], 0]);
  expect([2, 3, 4].map((cell) => whyUnreachable(sim.station, cell))).toEqual([
    'That is a wall',
    'That place is sealed off',
    'Broken machinery is in the way',
  ]);
});
