import { expect, test } from 'vitest';
import { Simulation } from '../../../src/sim/simulation.ts';
import { NO_EDIT } from '../../../src/station/edit.ts';
import { Flight } from '../../../src/view/motion/flight.ts';
import { distance, HANDLING } from '../../../src/view/motion/speed.ts';
import { centres, clearanceAt } from '../../support/geometry.ts';
import { levelOf, randomLevel } from '../../support/levels.ts';
import { forRandomCases, openCell } from '../../support/maps.ts';

function flightAlong(...map: string[]) {
  const sim = new Simulation(levelOf(...map));
  const { grid } = sim.station;
  return Flight.atRest(grid, sim.turningPoint).divert(0, sim.preview(grid.size - 1).route);
}

test('a flight gathers speed, cruises by the terrain and eases to a stop', () => {
  const flight = flightAlong('........================::::::........');
  const poses = Array.from({ length: 2001 }, (_, i) => flight.poseAt((flight.duration * i) / 2000));
  const speedAt = (x: number) => poses.find((pose) => pose.x >= x)!.speed;
  expect([speedAt(5), speedAt(16), speedAt(27)]).toEqual([7, 14, 7 / 3]);
  expect([poses[0].speed, poses[2000].speed]).toEqual([0, 0]);
  const tenth = flight.poseAt(0.1).speed;
  expect(tenth).toBeGreaterThan(0);
  expect(tenth).toBeLessThanOrEqual(0.1 * HANDLING.acceleration * 1.1);
});

test('a corner is rounded, and taken no faster than the turn rate allows', () => {
  const flight = flightAlong('======', '#####=', '#####=', '#####=', '#####=');
  for (let time = 0.1; time < flight.duration - 0.1; time += 0.01) {
    const turn = flight.poseAt(time + 0.05).course - flight.poseAt(time).course;
    expect(Math.abs(turn) / 0.05).toBeLessThan(HANDLING.turnRate * 1.3);
  }
});

test('through clicks and walls in mid-move, the drawn body never jumps or touches a wall', () => {
  forRandomCases(150, (random) => {
    const sim = new Simulation(randomLevel(random));
    const { grid } = sim.station;
    const { width, height } = grid;
    const map = { width, height, costs: grid.costs as unknown as number[], diagonals: true };
    const frame = 1 / random.pick([30, 60, 144]);
    let flight = Flight.atRest(grid, sim.turningPoint);
    let time = 0;
    let [leap, clearance, lag] = [0, 1, 0];

    for (let age = 0; age < 6 || time < flight.duration; age += frame) {
      const before = flight.poseAt(time);
      if (age < 6 && random.next() < 4 * frame) {
        const cell = openCell(random, map);
        const edit = { ...NO_EDIT, tiles: new Map([[cell, { terrain: 'wall' as const }]]) };
        const paints = random.next() < 0.4 && !sim.wallsIn(edit, flight.coveredCells(time));
        for (const event of sim.apply(
          paints ? { type: 'edit', edit } : { type: 'go', goal: cell },
        )) {
          if (event.type !== 'routed') continue;
          [flight, time] = [flight.divert(time, event.route), 0];
          expect(distance(before, flight.poseAt(0))).toBeLessThan(1e-9);
        }
      }
      const pose = flight.poseAt((time += frame));
      sim.advanceTo(flight.committedTick(time));
      leap = Math.max(leap, distance(before, pose) / frame);
      clearance = Math.min(clearance, clearanceAt(map, pose));
      lag = Math.max(lag, distance(pose, centres(map, [sim.cell])[0]));
    }
    expect(leap).toBeLessThanOrEqual(HANDLING.fastest);
    expect(clearance).toBeGreaterThanOrEqual(0.3);
    expect(lag).toBeLessThan(4);
    expect(distance(flight.poseAt(time), centres(map, [sim.cell])[0])).toBeLessThan(1e-9);
  });
});
