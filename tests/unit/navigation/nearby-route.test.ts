import { expect, test } from 'vitest';
import { MapCopy } from '../../../src/navigation/engine/map-copy.ts';
import { MAX_NEARBY_CELLS, nearbyRoute } from '../../../src/navigation/nearby-route.ts';
import { seeded } from '../../support/maps.ts';
import { openDeck, PLAYER, randomMap, serve, trip } from './harness.ts';

const NO_RADIATION = { cells: new Int32Array(), extras: new Float32Array() };

test('a nearby route is the worker’s, cell for cell, so a click follows its preview', async () => {
  const outcomes = { found: 0, partial: 0, unreachable: 0 };
  for (let seed = 1; seed <= 200; seed++) {
    const random = seeded(seed);
    const map = randomMap(random, 20, 12);
    const anywhere = () => random.below(map.costs.length);
    const cells = Int32Array.from({ length: 40 }, anywhere);
    const radiation = { cells, extras: Float32Array.from(cells, () => 9 * random.next()) };
    const { service, ask } = serve(map);
    service.setRadiation(radiation);
    const request = trip(anywhere(), anywhere(), PLAYER);
    const answer = await ask(request);
    expect(nearbyRoute(new MapCopy(map).grid, radiation, request.start, request.goals)).toEqual(
      answer.status === 'found' ? answer : undefined,
    );
    outcomes[answer.status]++;
  }
  expect(Math.min(outcomes.found, outcomes.partial)).toBeGreaterThan(30);
});

test('a goal beyond the limit is left to the worker', () => {
  const { grid } = new MapCopy(openDeck(2 * MAX_NEARBY_CELLS, 1));
  const routeTo = (goal: number) => nearbyRoute(grid, NO_RADIATION, 0, [goal]);
  expect(routeTo(MAX_NEARBY_CELLS - 2)?.cells).toHaveLength(MAX_NEARBY_CELLS - 1);
  expect(routeTo(MAX_NEARBY_CELLS)).toBeUndefined();
});
