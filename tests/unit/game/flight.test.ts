import { expect, test } from 'vitest';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import type { Move } from '../../../src/sim/puzzle/state.ts';
import { NO_EDIT } from '../../../src/station/map-edit.ts';
import type { Level } from '../../../src/station/level-format.ts';
import { Flight } from '../../../src/view/shared/motion/flight.ts';
import { distance, HANDLING } from '../../../src/view/shared/motion/speed-profile.ts';
import { clearanceAt } from '../../support/geometry.ts';
import { levelOf, randomLevel, randomPuzzle } from '../../support/levels.ts';
import { forRandomCases, openCell, type Random } from '../../support/maps.ts';

const BODY = 0.3;
const DEBRIS = 0.36;

function flightAlong(...map: string[]) {
  const { station, rules, planner, state } = new Simulation(levelOf(map));
  const { route } = planner.plan(state, station.terrain.length - 1);
  return Flight.atRest(station.centreOf(0), 0).divert(0, rules, 0, route);
}

test('a flight gathers speed, cruises by the terrain and eases to a stop', () => {
  const flight = flightAlong('@.........==============::::::........');
  const poses = Array.from({ length: 2001 }, (_, i) => flight.poseAt((flight.duration * i) / 2000));
  const speedAt = (x: number) => Number(poses.find((pose) => pose.x >= x)!.speed.toFixed(1));
  expect([speedAt(5), speedAt(16), speedAt(27)]).toEqual([7, 11.4, 3.2]);
  expect([poses[0].speed, poses[2000].speed]).toEqual([0, 0]);
  const tenth = flight.poseAt(0.1).speed;
  expect(tenth).toBeGreaterThan(0);
  expect(tenth).toBeLessThanOrEqual(0.1 * HANDLING.acceleration * 1.1);
});

test('a corner is rounded, and taken no faster than the turn rate allows', () => {
  const flight = flightAlong('@=====', '#####=', '#####=', '#####=', '#####=');
  for (let time = 0.1; time < flight.duration - 0.1; time += 0.01) {
    const turn = flight.poseAt(time + 0.05).course - flight.poseAt(time).course;
    expect(Math.abs(turn) / 0.05).toBeLessThan(HANDLING.turnRate * 1.3);
  }
});

/** Clicks at random for a few seconds, and returns the worst measurements of any frame. */
function watch(level: Level, random: Random, paints: boolean) {
  const sim = new Simulation(level);
  const { station } = sim;
  const { width, height } = station;
  const frame = 1 / random.pick([30, 60, 144]);
  const worst = { jump: 0, speed: 0, wall: 1, debris: 9, radiation: 1, rewind: 0 };
  let flight = Flight.atRest(station.centreOf(station.start), 0);
  let time = 0;
  const mapOf = (costOn: (cell: number) => number) => {
    const costs = Array.from(station.terrain, (_, cell) => costOn(cell));
    return { width, height, diagonals: true, costs };
  };
  const walls = () => mapOf((cell) => station.costOf(station.tile(cell)));
  let solid = walls();
  const heat = ['earlyPulse', 'latePulse'].map((pulse) =>
    mapOf((cell) => (['leak', pulse].includes(station.terrainOn(cell)) ? Infinity : 1)),
  );

  for (let age = 0; age < 6 || time < flight.duration; age += frame) {
    const before = flight.poseAt(time);
    const tick = flight.committedTick(time);
    if (age < 6 && random.next() < 3 * frame) {
      const cell = openCell(random, solid);
      const edit = { ...NO_EDIT, tiles: new Map([[cell, { terrain: 'wall' as const }]]) };
      const covered = flight.footprint(time).map(({ x, y }) => station.cellAt(x, y)!);
      const move = random.pick<Move>([
        cell,
        cell,
        'wait',
        ...station.fixtures.map(({ cell }) => cell),
      ]);
      const power = sim.rules.powerOf(sim.turningPoint(tick));
      const isEdit = paints && random.next() < 0.4 && !sim.wallsIn(edit, tick, covered);
      const plan = isEdit ? sim.edit(edit, tick).plan : sim.order(move, tick);
      if (isEdit) solid = walls();
      if (plan && (isEdit || plan.arrives)) {
        [flight, time] = [flight.divert(time, sim.rules, power, sim.playedRoute(plan)), 0];
        worst.jump = Math.max(worst.jump, distance(before, flight.poseAt(0)));
      }
    }
    const pose = flight.poseAt((time += frame));
    const now = sim.momentAt(pose.clock);
    worst.speed = Math.max(worst.speed, distance(before, pose) / frame);
    worst.rewind = Math.max(worst.rewind, before.clock - pose.clock);
    const period = 10 * level.period;
    for (const body of [pose, ...now.crew].filter(({ riding }) => !riding)) {
      worst.wall = Math.min(worst.wall, clearanceAt(solid, body));
      for (const debris of station.debris) {
        worst.debris = Math.min(
          worst.debris,
          distance(body, debris.positionAt(pose.clock / period)),
        );
      }
    }
    // Radiation may be touched only on a leg that pays for it.
    const isDosed = sim.legs.some(
      ({ from, to }) =>
        to.used - from.used > to.tick - from.tick &&
        pose.clock > from.tick - 5 &&
        pose.clock < to.tick + 5,
    );
    const hot = heat[pose.clock % period < period / 2 ? 0 : 1];
    if (!isDosed && !pose.riding && hot.costs[sim.state.cell] < Infinity) {
      worst.radiation = Math.min(worst.radiation, clearanceAt(hot, pose));
    }
  }
  expect(distance(flight.poseAt(time), station.centreOf(sim.state.cell))).toBeLessThan(1e-9);
  expect(worst.jump).toBeLessThan(1e-9);
  expect(worst.speed).toBeLessThanOrEqual(HANDLING.fastest * 1.001);
  expect(worst.rewind).toBeLessThan(1e-9);
  return worst;
}

test('through clicks and new walls in mid-move, the drawn body never jumps or touches a wall', () => {
  forRandomCases(60, (random) => {
    expect(watch(randomLevel(random), random, true).wall).toBeGreaterThanOrEqual(BODY);
  });
});

test('no drawn body overlaps a wall, debris, or radiation that it avoids', () => {
  forRandomCases(80, (random) => {
    const { wall, debris, radiation } = watch(randomPuzzle(random, 9999), random, false);
    expect(Math.min(wall, radiation, debris - DEBRIS)).toBeGreaterThanOrEqual(BODY);
  });
});
