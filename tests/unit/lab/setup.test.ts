import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseShared } from '../../../src/tools/lab/lab-setup.ts';
import { fixture } from '../../support/fixtures.ts';

const TEXT = readFileSync(new URL('../../fixtures/lab-setup-v1.json', import.meta.url), 'utf8');

test('a version 1 set-up is read whole', () => {
  expect(parseShared(TEXT, 1000)).toEqual(JSON.parse(TEXT));
});

test.each<[(shared: any) => unknown, RegExp]>([
  [(shared) => (shared.version = 3), /^version: .*version 1 or 2, not 3/],
  [(shared) => (shared.target = 1), /^target: .*no such field/],
  [(shared) => (shared.cells = 999), /another station/],
  [(shared) => (shared.setup.goal = 100), /^setup.goal: .*no cell 100/],
  [(shared) => (shared.setup.start = 1.5), /^setup.start:/],
  [(shared) => (shared.setup.algorithm = 'mesh'), /^setup.algorithm:/],
  [(shared) => (shared.handling.acceleration = 0), /^handling.acceleration:/],
  [(shared) => (shared.tiles[1][0] = 1000), /^tiles.1: .*no cell 1000/],
  [(shared) => (shared.tiles[0][1] = 'door'), /^tiles.0.1:/],
  [(shared) => (shared.costs[0][1] = -1), /^costs.0.1:/],
])('a bad set-up is refused by place and cause: %#', (spoil, message) => {
  const shared = JSON.parse(TEXT);
  spoil(shared);
  expect(() => parseShared(JSON.stringify(shared), 1000)).toThrow(message);
});

test.each<[(shared: any) => unknown, RegExp]>([
  [(shared) => (shared.target = 1000), /^target: .*no cell 1000/],
  [(shared) => (shared.stationQuery.via = 1000), /^stationQuery.via:/],
  [(shared) => (shared.run.cell = 1000), /^run.cell:/],
  [(shared) => (shared.run.crew[0].cell = 1000), /^run.crew.0:/],
  [(shared) => (shared.roam.astronaut = 1000), /^roam.astronaut:/],
  [(shared) => shared.still.radiation.push([499, 1]), /^still.radiation: .*no cell 1000/],
])('a cell off the map is refused in version 2: %#', (spoil, message) => {
  const shared = JSON.parse(fixture('lab-setup-v2.json'));
  spoil(shared);
  expect(() => parseShared(JSON.stringify(shared), 1000)).toThrow(message);
});

test('an old link’s costs open as what they were charged', () => {
  const old = {
    ...JSON.parse(TEXT),
    tiles: [
      [1, 'plating', 0.01],
      [2, 'plating', 0.14],
    ],
    costs: [['tube', 0.25]],
  };
  const { tiles, costs } = parseShared(JSON.stringify(old), 1000);
  expect([...tiles, ...costs].map((entry) => entry.at(-1))).toEqual([0.1, 0.1, 0.3]);
});

test('a set-up that is cut off is refused', () => {
  expect(() => parseShared(TEXT.slice(0, 200), 1000)).toThrow(/^Line \d+, column \d+: JSON needs/);
});
