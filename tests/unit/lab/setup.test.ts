import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseShared } from '../../../src/overlay/lab/setup.ts';

const TEXT = readFileSync(new URL('../../fixtures/lab-setup-v1.json', import.meta.url), 'utf8');

test('a version 1 set-up is read whole', () => {
  expect(parseShared(TEXT, 1000)).toEqual(JSON.parse(TEXT));
});

test.each<[(shared: any) => unknown, RegExp]>([
  [(shared) => (shared.version = 2), /^version: .*version 1, not 2/],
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

test('a set-up that is cut off is refused', () => {
  expect(() => parseShared(TEXT.slice(0, 200), 1000)).toThrow(/^Line \d+, column \d+: JSON needs/);
});
