import { describe, expect, test } from 'vitest';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { Station } from '../../../src/station/station.ts';
import { outOfReachCells } from '../../../src/view/puzzle/reach-hatch.ts';
import { connectionsOf } from '../../../src/view/puzzle/wiring-connections.ts';
import { wirePath } from '../../../src/view/puzzle/wire-path.ts';
import { CallOutcomes } from '../../../src/view/roam/call-outcomes.ts';
import type { DistressCall } from '../../../src/sim/roam/distress-calls.ts';
import { levelOf, room } from '../../support/levels.ts';

describe('the hatch over out-of-reach floor', () => {
  const hatched = (row: string, air: number, rooms = [room(0, 0, 2, 1)]) => {
    const sim = new Simulation(levelOf([row], { rooms }, { air }));
    const { station, rules, planner, state } = sim;
    const grid = station.gridFor(rules.powerOf(state));
    const cells = outOfReachCells(station, grid, rules.hazards, planner.reach(state).keys());
    return Array.from(row, (_, cell) => (cells.has(cell) ? '/' : ' ')).join('');
  };

  test('begins where the air ends, and leaves out what no air would reach', () => {
    expect(hatched('@.....P#..', 3)).toBe('    ///   ');
    expect(hatched('@.....P#..', 6)).toBe('          ');
  });

  test('goes on behind a shut door only if the door itself is too far', () => {
    const rooms = [room(6, 0, 3, 1)];
    expect(hatched('@....D.SP', 4, rooms)).toBe('         ');
    expect(hatched('@....D.SP', 2, rooms)).toBe('   //////');
  });

  test('leaves out a debris track that has no gap long enough', () => {
    const debris = [
      {
        track: [
          [4, 0],
          [5, 0],
        ],
      },
    ];
    const sim = new Simulation(levelOf(['@.P...'], { debris }, { air: 50 }));
    const reach = sim.planner.reach(sim.state);
    expect(reach.has(5)).toBe(false);
    expect(
      outOfReachCells(sim.station, sim.station.gridFor(0), sim.rules.hazards, reach.keys()).size,
    ).toBe(0);
  });
});

describe('wiring', () => {
  const rooms = [room(0, 0, 3, 1), room(4, 0, 3, 1)];
  const decks = [
    { map: ['@S.D.SLD'], rooms },
    { map: ['P...S.L#'], rooms },
  ];
  const station = new Station(levelOf([], {}, { decks }));
  const [top, bottom] = [station.shafts[0].top, station.shafts[0].bottom];

  test('a door leads back to the sockets on both sides, and a lift to those at both ends', () => {
    expect(connectionsOf(station, 3)).toEqual([{ cell: 3, sockets: [1, 5] }]);
    const lift = [
      { cell: top, sockets: [5] },
      { cell: bottom, sockets: [bottom - 2] },
    ];
    expect([top, bottom].map((end) => connectionsOf(station, end))).toEqual([lift, lift]);
  });

  test('a socket leads to all that it runs and to no other socket, and plain floor to nothing', () => {
    expect(connectionsOf(station, 5)).toEqual([
      { cell: 3, sockets: [5] },
      { cell: 7, sockets: [5] },
      { cell: top, sockets: [5] },
      { cell: bottom, sockets: [] },
    ]);
    expect(connectionsOf(station, 2)).toEqual([]);
  });

  test('a wire bends twice to stay on the floor', () => {
    const bent = new Station(levelOf(['@..##', '##.##', '##..P']));
    const corners = wirePath(bent, 0, bent.cellAt(4, 2)!);
    expect(corners.map(({ x, y }) => [x, y].map(Math.floor).join())).toEqual([
      '0,0',
      '2,0',
      '2,2',
      '4,2',
    ]);
  });
});

test('each call has one verdict, unless the alarm ends it', () => {
  const distress = {
    call: undefined as DistressCall | undefined,
    tally: { answered: 0, missed: 0, streak: 0 },
  };
  const verdicts = new CallOutcomes(distress);
  const end = (tally: Partial<typeof distress.tally>) => {
    const call = (distress.call = {} as DistressCall);
    expect(verdicts.take()).toBeUndefined();
    distress.call = undefined;
    Object.assign(distress.tally, tally);
    const verdict = verdicts.take();
    if (verdict) expect(verdict.call).toBe(call);
    expect(verdicts.take()).toBeUndefined();
    return verdict?.words;
  };
  expect(end({ answered: 1, streak: 1 })).toBe('RESCUED');
  expect(end({ answered: 2, streak: 2 })).toBe('RESCUED ×2');
  expect(end({})).toBeUndefined();
  expect(end({ missed: 1, streak: 0 })).toBe('CALL MISSED');
});
