import { expect, test } from 'vitest';
import type { Point } from '../../../src/pathfinding/index.ts';
import type { Figure, Moment } from '../../../src/sim/puzzle/moment.ts';
import { CAMPAIGN } from '../../../src/station/campaign.ts';
import { Station } from '../../../src/station/station.ts';
import { TERRAIN } from '../../../src/station/terrain.ts';
import { BodySpacing } from '../../../src/view/puzzle/body-spacing.ts';
import { distance } from '../../../src/view/shared/motion/speed-profile.ts';
import { levelOf, shippedLevel } from '../../support/levels.ts';

const UPRIGHT = { toTileDirection: (way: Point) => way };
const poseAt = (at: Point) => ({ ...at, speed: 0, course: 0, clock: 0, riding: false });
const mateAt = (at: Point, status: Figure['status'] = 'awake') => ({
  ...at,
  status,
  riding: false,
});

function drawn(spacing: BodySpacing, at: Point, crew: Figure[], seconds: number) {
  const { pose, moment } = spacing.part(poseAt(at), { crew } as unknown as Moment, seconds);
  return [pose, ...moment.crew];
}

function parted(station: Station, at: Point, crew: Figure[]): Point[] {
  return drawn(new BodySpacing(station, UPRIGHT), at, crew, 0).map(({ x, y }) => ({ x, y }));
}

const HALL = new Station(levelOf(['@....', '.....', '....P']));
const MIDDLE = { x: 2.5, y: 1.5 };

test.each([
  ['a hall', HALL, MIDDLE],
  ['a corridor across', new Station(levelOf(['#####', '@...P', '#####'])), MIDDLE],
  [
    'a corridor down',
    new Station(levelOf(['#@#', '#.#', '#.#', '#.#', '#P#'])),
    { x: 1.5, y: 2.5 },
  ],
])('three on one tile of %s all show', (_, station, at) => {
  const [a, b, c] = parted(station, at, [mateAt(at), mateAt(at, 'dead')]);
  expect(Math.min(distance(a, b), distance(b, c), distance(a, c))).toBeGreaterThan(0.65);
});

test('nobody makes way for a sleeper, or for someone who is clear of them', () => {
  const far = { x: 4.5, y: 1.5 };
  const crew = [mateAt(MIDDLE, 'asleep'), mateAt(far)];
  expect(parted(HALL, MIDDLE, crew)).toEqual([MIDDLE, MIDDLE, far]);
});

test('a sleeper who wakes under the astronaut drifts out, and does not jump', () => {
  const room = new BodySpacing(HALL, UPRIGHT);
  let last: Point = drawn(room, MIDDLE, [mateAt(MIDDLE, 'asleep')], 0)[1];
  for (let frame = 0; frame < 60; frame++) {
    const [, now] = drawn(room, MIDDLE, [mateAt(MIDDLE)], 1 / 60);
    expect(distance(last, now)).toBeLessThan(0.1);
    last = now;
  }
  expect(distance(last, MIDDLE)).toBeGreaterThan(0.4);
});

test.each(CAMPAIGN)('on no tile of $id is a body shoved into a wall or radiation', ({ id }) => {
  const station = new Station(shippedLevel(id));
  const isClear = (x: number, y: number) => {
    const { cost, hot } = TERRAIN[station.terrainAt(x, y)];
    return cost < Infinity && !hot;
  };
  const floor = Array.from(station.terrain, (_, cell) => station.centreOf(cell)).filter(
    ({ x, y }) => isClear(x, y),
  );
  const rim = Array.from({ length: 16 }, (_, i) => (i * Math.PI) / 8);
  const overlapping = floor
    .flatMap((at) => parted(station, at, [mateAt(at), mateAt(at)]))
    .filter(({ x, y }) => !rim.every((a) => isClear(x + 0.3 * Math.cos(a), y + 0.3 * Math.sin(a))));
  expect(floor).not.toEqual([]);
  expect(overlapping).toEqual([]);
});
