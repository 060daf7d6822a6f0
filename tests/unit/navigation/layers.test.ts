import { expect, test } from 'vitest';
import { CREW_LIFETIME } from '../../../src/navigation/engine/route-freshness.ts';
import type { Answer } from '../../../src/navigation/request.ts';
import { drawn, PLAYER, serve, trip } from './harness.ts';

/** A passage that forks round a block at its middle. The northern way is the shorter. */
function fork(width: number) {
  const row = (side: string, middle: string) => {
    const edge = side.repeat((width - 14) / 2);
    return edge + middle + edge;
  };
  const [way, block] = ['.'.repeat(14), `.${'#'.repeat(12)}.`];
  const rows = [row('#', way), row('.', block), row('#', block), row('#', way)];
  const north = width / 2;
  return {
    ...serve(drawn(rows.join('/'))),
    north,
    across: (more = {}) => trip(width, 2 * width - 1, more),
    wayOf: ({ cells }: Answer) => (cells.includes(north) ? 'north' : 'south'),
  };
}

const crowdOn = (cell: number) => new Int32Array(20).fill(cell);

test.each([
  ['short', 30],
  ['long', 200],
])('a %s trip avoids a crowd, until its trail has faded', async (_, width) => {
  const { service, ask, north, across, wayOf } = fork(width);
  service.setTraffic(crowdOn(north));
  expect(wayOf(await ask(across()))).toBe('south');
  expect(wayOf(await ask(across({ ignore: 'all' })))).toBe('north');
  expect(wayOf(await ask(across({ ignore: [...crowdOn(0).keys()] })))).toBe('north');
  expect(wayOf(await ask(across({ ignore: [1, 2] })))).toBe('south');
  expect(wayOf(await ask(across(PLAYER)))).toBe('north');
  for (let second = 0; second < 16; second++) service.setTraffic(crowdOn(-1));
  expect(wayOf(await ask(across()))).toBe('north');
});

test('a stream of crew spreads over both ways', async () => {
  const { service, ask, north, across, wayOf } = fork(200);
  const taken = { north: 0, south: 0 };
  for (let second = 0; second < 80; second++) {
    const way = wayOf(await ask(across()));
    taken[way]++;
    service.setTraffic(new Int32Array(2).fill(way === 'north' ? north : north + 600));
  }
  expect(Math.min(taken.north, taken.south)).toBeGreaterThan(20);
});

test('radiation turns the player at once, and the crew once their cached route has aged', async () => {
  const { service, ask, north, across, wayOf } = fork(200);
  const ways = async () => [wayOf(await ask(across(PLAYER))), wayOf(await ask(across()))];
  const leak = { cells: Int32Array.of(north), extras: Float32Array.of(9) };
  expect(await ways()).toEqual(['north', 'north']);
  service.setRadiation(leak);
  expect(await ways()).toEqual(['south', 'north']);
  for (let left = CREW_LIFETIME; left > 0; left--) service.setRadiation(leak);
  expect(await ways()).toEqual(['south', 'south']);
  service.setRadiation({ cells: new Int32Array(), extras: new Float32Array() });
  expect((await ways())[0]).toBe('north');
});
