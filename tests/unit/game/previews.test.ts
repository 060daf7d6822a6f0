import { expect, test } from 'vitest';
import { warningFor } from '../../../src/app/puzzle/messages.ts';
import { MovePreviews } from '../../../src/app/puzzle/move-preview.ts';
import { airInWholeTicks } from '../../../src/sim/puzzle/moment.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { Flight } from '../../../src/view/shared/motion/flight.ts';
import { levelOf, room, shippedLevel } from '../../support/levels.ts';

/** A level in which one move is under way, drawn as it is `time` seconds in. */
function underWay(id: string, [x, y]: number[]) {
  const sim = new Simulation(shippedLevel(id));
  const { rules, station } = sim;
  const power = rules.powerOf(sim.state);
  const atRest = Flight.atRest(station.centreOf(station.start), 0);
  const flight = atRest.divert(0, rules, power, sim.order(station.cellAt(x, y)!)!.route);
  const glide = {
    time: 0,
    moving: true,
    get pose() {
      return flight.poseAt(this.time);
    },
    get readingClock() {
      return flight.poseAt(Math.max(0, this.time - 0.05)).clock;
    },
    get committedTick() {
      return flight.committedTick(this.time);
    },
    onto(...route: [any, number, any]) {
      return flight.divert(this.time, ...route);
    },
  };
  return { sim, glide, duration: flight.duration };
}

test('label, gauge and charge agree on every frame of a move over a debris track', () => {
  const { sim, glide, duration } = underWay('crossfire', [19, 1]);
  const hovered = sim.station.cellAt(21, 2)!;
  const previews = new MovePreviews(sim, glide as any);
  const prices = new Set<string>();
  for (; glide.time < duration; glide.time += 1 / 12) {
    previews.update(hovered, false);
    const { words, outcome } = previews.current!;
    const now = airInWholeTicks(sim.momentAt(glide.readingClock));
    const clicked = underWay('crossfire', [19, 1]).sim;
    clicked.order(hovered, glide.committedTick);
    const charge = clicked.state.used - now.used;
    expect(words.text).toBe(`−${(charge / 10).toFixed(1)} air`);
    expect(outcome!.moment.air).toBe(clicked.state.air);
    prices.add(words.text);
  }
  expect(prices.size).toBeGreaterThan(20);
});

test('a move that leaves the power alone says that the power must change', () => {
  const [SLEEPER, SOCKET] = [2, 18];
  const warningAfter = (socket: string, ...moves: number[]) => {
    const rows = ['@.K*:..P', '##.###.#', `##${socket}....#`];
    const sim = new Simulation(levelOf(rows, { rooms: [room(2, 2, 5, 1)] }, { crew: ['Ines'] }));
    for (const move of moves) sim.order(move);
    return warningFor(sim.planner, sim.legs.at(-1)!);
  };
  expect(warningAfter('S', SLEEPER)).toBe(
    'Unless the power changes, Ines walks into the radiation',
  );
  expect(warningAfter('F', SOCKET, SLEEPER)).toMatch(/^Unless the power changes/);
});

test('on level 9, no move that changes the power asks for it to change', () => {
  const level = shippedLevel('moth');
  const cells = new Simulation(level).station.fixtures.map(({ cell }) => cell);
  const told = new Set<string>();
  const explore = (moves: (number | 'wait')[]) => {
    const sim = new Simulation(level);
    sim.replay(moves.map((move) => ({ move })));
    const leg = sim.legs.at(-1);
    if (leg && sim.rules.powerOf(leg.from) !== sim.rules.powerOf(leg.to))
      told.add(warningFor(sim.planner, leg)?.split(' ', 2).join(' ') ?? '');
    if (moves.length < 4 && sim.legs.length === moves.length)
      for (const move of [...cells, 'wait' as const]) explore([...moves, move]);
  };
  explore([]);
  expect(told).toContain('Even after');
  expect(told).not.toContain('Unless the');
});
