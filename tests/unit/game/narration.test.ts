import { expect, test } from 'vitest';
import { describeCell, outcomeOf } from '../../../src/app/puzzle/puzzle-narrator.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { levelOf, room } from '../../support/levels.ts';

const [CANISTER, CELL, SOCKET, SLEEPER] = [1, 2, 4, 6];

function corridor() {
  const more = { air: 50, canisterAir: 10, crew: ['Ines'] };
  return new Simulation(levelOf(['@OC.S.K...P'], { rooms: [room(4, 0, 2, 1)] }, more));
}

test('each move is told by what it changed', () => {
  const sim = corridor();
  const told = [CANISTER, CELL, SOCKET, SLEEPER].map((move) => {
    const before = sim.state;
    sim.order(move);
    return outcomeOf(sim.rules, before, sim.state);
  });
  expect(told).toEqual([
    'You took a canister. 59.0 air left.',
    'You carry a power cell. 58.0 air left.',
    'You are in Lab. Lab has power. 53.0 air left.',
    'Ines is awake. 51.0 air left.',
  ]);
});

test('someone who is still stepping into the pod is not yet aboard', () => {
  const sim = new Simulation(levelOf(['@K..P', '=====', '=====']));
  const told = [1, 5 + 1, 5 + 2, 5 + 3, 5 + 4, 10 + 4, 10 + 3].map((move) => {
    const before = sim.state;
    sim.order(move);
    const isSeenAboard = sim.momentAt(sim.state.tick).crew[0].status === 'aboard';
    const isTold = outcomeOf(sim.rules, before, sim.state).includes('aboard');
    return { isSeenAboard, isTold, status: sim.state.crew[0].status };
  });
  expect(told).toContainEqual({ isSeenAboard: false, isTold: false, status: 'aboard' });
  expect(told.filter(({ isTold }) => isTold)).toEqual([told.find((each) => each.isSeenAboard)]);
});

test('an undo gives no canister, though it gives air back', () => {
  const sim = corridor();
  sim.order(CELL);
  expect(outcomeOf(sim.rules, sim.state, sim.opening)).toBe('50.0 air left.');
});

test('a cell is named by what is on it now', () => {
  const sim = corridor();
  const names = () => [CELL, SOCKET].map((cell) => describeCell(sim.rules, sim.state, cell));
  expect(names()).toEqual(['Power cell', 'Empty socket, dark Lab']);
  sim.order(CELL);
  sim.order(SOCKET);
  expect(names()).toEqual(['Deck plating', 'Full socket, Lab']);
});
