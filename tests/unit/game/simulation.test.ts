import { expect, test } from 'vitest';
import { legOf } from '../../../src/sim/puzzle/leg.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { NO_EDIT } from '../../../src/station/map-edit.ts';
import { levelOf, randomLevel, randomPuzzle } from '../../support/levels.ts';
import { forRandomCases, openCell } from '../../support/maps.ts';
import { bellmanFord, edgesOf, walk, type Edge } from '../../support/oracle.ts';

const wall = (cell: number) => ({
  ...NO_EDIT,
  tiles: new Map([[cell, { terrain: 'wall' as const }]]),
});

test('the route taken is the least in whole ticks, and takes exactly those ticks', () => {
  forRandomCases(200, (random) => {
    const sim = new Simulation(randomLevel(random));
    const grid = sim.station.gridFor(0);
    const map = { width: grid.width, height: grid.height, costs: [...grid.costs], diagonals: true };
    const edges = edgesOf(map).map(([a, b, cost]): Edge => [a, b, Math.round(10 * cost)]);
    const costs = bellmanFord(grid.size, edges, 0);
    const asked = openCell(random, map);
    const cells = sim.planner.plan(sim.state, asked).route.map(({ cell }) => cell);
    // A route toward a cell that cannot be reached ends as near as it can.
    const goal = costs[asked] < Infinity ? asked : cells.at(-1)!;
    const least = costs[goal];
    expect(cells.at(-1)).toBe(goal);
    expect(walk(edges, cells)).toBe(least);
    sim.order(goal);
    expect(sim.state).toMatchObject({ cell: goal, tick: least, used: least });
  });
});

test('a step takes at least one tick', () => {
  const sim = new Simulation(levelOf(['@==']));
  sim.edit({ ...NO_EDIT, costs: new Map([['tube', 0.001]]) }, 0);
  sim.order(2);
  expect(sim.state.tick).toBe(2);
});

test('a second order starts where the step ends, and the first arrival never acts', () => {
  const sim = new Simulation(levelOf(['@....C']));
  sim.order(5);
  sim.order(0, 13);
  expect(sim.state).toMatchObject({ cell: 0, tick: 40, carrying: undefined });
  sim.undo();
  expect(sim.state).toMatchObject({ cell: 2, tick: 20, carrying: undefined });
});

test('an edit bends the route of a moving astronaut', () => {
  const sim = new Simulation(levelOf(['@....', '.....']));
  sim.order(4);
  sim.edit(wall(3), 5);
  expect(sim.state).toMatchObject({ cell: 4, tick: 54 });
});

test('an edit that cuts off the goal stops the astronaut as near as can be', () => {
  const sim = new Simulation(levelOf(['@....']));
  sim.order(4);
  expect([sim.edit(wall(3), 0).plan?.arrives, sim.state.cell]).toEqual([false, 2]);
});

test('no body or fixture can be walled in, by an edit or by an undo after it', () => {
  const sim = new Simulation(levelOf(['@..KP']));
  sim.order(2);
  for (const cell of [1, 3, 4]) expect(() => sim.edit(wall(cell), 5)).toThrow('wall');
  sim.edit(wall(0), 20);
  expect([sim.undo(), sim.state.cell]).toEqual([false, 2]);
});

test("another method's route is followed and charged, and still keeps to the hazards' rules", () => {
  const sim = new Simulation(levelOf(['@%..', '...*', '....']));
  sim.planner.method = () => [0, 1, 2, 7, 11];
  sim.order(11);
  expect(sim.legs[0].route.map(({ cell }) => cell)).toEqual([0, 1, 2, 3, 7, 11]);
  expect(sim.state).toMatchObject({ tick: 90, used: 130 });
});

test('a replay stops at a move that cannot be made', () => {
  const sim = new Simulation(levelOf(['@..']));
  sim.replay([{ move: 1 }, { move: 3 }, { move: 2 }]);
  expect(sim.turns).toEqual([{ move: 1 }]);
});

test('a refused order moves nobody', () => {
  const sim = new Simulation(levelOf(['@.#.']));
  expect(sim.order(3)).toMatchObject({ arrives: false, route: [{ cell: 0 }, { cell: 1 }] });
  expect(sim.legs).toEqual([]);
});

test('through interruptions and undos, the preview is what is played, and the turns replay it', () => {
  forRandomCases(120, (random) => {
    const level = randomPuzzle(random, 90);
    const sim = new Simulation(level);
    for (let turn = 0; turn < 10; turn++) {
      const { from, to } = sim.legs.at(-1) ?? { from: sim.state, to: sim.state };
      const tick = random.pick([Infinity, from.tick + random.below(to.tick - from.tick + 1)]);
      const move = random.pick([
        'wait' as const,
        random.below(sim.station.terrain.length),
        ...sim.station.fixtures.map(({ cell }) => cell),
      ]);
      const start = sim.turningPoint(tick);
      const previewed = legOf(sim.planner, start, sim.planner.plan(start, move));
      if (sim.order(move, tick)?.arrives) expect(sim.state).toEqual(previewed.to);
      if (random.next() < 0.2) sim.undo();
    }
    const again = new Simulation(level);
    again.replay(JSON.parse(JSON.stringify(sim.turns)));
    expect(again.legs).toEqual(sim.legs);
  });
});
