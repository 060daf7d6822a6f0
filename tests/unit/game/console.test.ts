import { expect, test } from 'vitest';
import { TickSpace } from '../../../src/station/ticks.ts';
import { costLabel } from '../../../src/tools/console/costs-and-search-overlay.ts';
import { EditHistory } from '../../../src/tools/console/console-edit-history.ts';
import { readCost, readWithin } from '../../../src/tools/shared/typed-number.ts';
import { NO_EDIT, type Tile } from '../../../src/station/map-edit.ts';
import { Station } from '../../../src/station/station.ts';
import { levelOf } from '../../support/levels.ts';

const paint = (cell: number, tile: Tile) => ({ ...NO_EDIT, tiles: new Map([[cell, tile]]) });

test('a stroke is undone as one, and a reset can be undone', () => {
  const station = new Station(levelOf(['@.:']));
  const history = new EditHistory((edit) => station.apply(edit));
  const costs = () => [...station.gridFor(0).costs];
  history.paint(paint(0, { terrain: 'magnet' }));
  history.paint(paint(1, { terrain: 'tube' }));
  history.paint(paint(1, { terrain: 'plating', cost: 9 }));
  history.commit({ ...NO_EDIT, costs: new Map([['magnet', 7]]) });
  expect(costs()).toEqual([7, 9, 7]);
  history.undo();
  expect(costs()).toEqual([3, 9, 3]);
  history.undo();
  expect([costs(), history.canUndo]).toEqual([[1, 1, 3], false]);
  history.redo();
  history.redo();
  history.reset();
  expect(costs()).toEqual([1, 1, 3]);
  history.undo();
  expect(costs()).toEqual([7, 9, 7]);
});

test('a refused undo can be tried again', () => {
  const station = new Station(levelOf(['@#']));
  let refusing = false;
  const history = new EditHistory((edit) => (refusing ? undefined : station.apply(edit)));
  history.commit(paint(1, { terrain: 'plating' }));
  refusing = true;
  history.undo();
  refusing = false;
  history.undo();
  expect(station.gridFor(0).costAt(1)).toBe(Infinity);
});

test.each([
  [' 2.5 ', 2.5],
  ['.5', 0.5],
  ['1E2', 100],
  ['1,5', 1.5],
  [',5', 0.5],
  ['0,500', 0.5],
  ['1,50', 1.5],
  ['3,', 3],
  ['１．５', 1.5],
  ['1\u00a0500', 1500],
  ['1,000,000', 1e6],
])('%j is a cost of %d', (typed, value) => {
  expect(readCost(typed)).toEqual({ value });
});

test.each([
  ['', 'Type'],
  ['0', 'above 0'],
  ['-1', '-1'],
  ['abc', 'abc'],
  ['0x10', 'not a number'],
  ['0b11', 'not a number'],
  ['1,5,2', 'not a number'],
  ['1 5', 'not a number'],
  ['Infinity', 'not a number'],
  ['1e999', 'Wall'],
  ['1,500', '1.5 or 1500'],
  ['2.000', '2 or 2000'],
  ['0.01', 'is 0.1'],
  ['0.14', 'is 0.1'],
  ['0,25', 'is 0.3'],
  ['2.25', 'steps of 0.1'],
])('%j is refused with its cause', (typed, cause) => {
  expect(readCost(typed)).toEqual({ problem: expect.stringContaining(cause) });
});

test('a cost is accepted exactly when a straight step is charged that much', () => {
  const station = new Station(levelOf(['@.']));
  for (let hundredths = 1; hundredths <= 2000; hundredths++) {
    station.apply(paint(1, { terrain: 'plating', cost: hundredths / 100 }));
    const isHonoured = new TickSpace(station.gridFor(0)).stepTicks(0, 1) * 10 === hundredths;
    expect('value' in readCost((hundredths / 100).toFixed(2))).toBe(isHonoured);
  }
});

test('the other fields read numbers in the same way, within their ranges', () => {
  const read = (typed: string) => readWithin(typed, { min: 0, max: 0.48 });
  expect(['0,25', '0'].map(read)).toEqual([{ value: 0.25 }, { value: 0 }]);
  expect(read('0.5')).toEqual({ problem: 'It must be from 0 to 0.48, not 0.5' });
  expect(read('0x0')).toHaveProperty('problem');
});

test.each([
  [0.5, 'tube', '0.5'],
  [0.1, 'plating', '0.1'],
  [5, 'wreckage', '5'],
  [1, 'leak', '3'],
  [4, 'earlyPulse', '4–12'],
] as const)('a cost of %d on %s is drawn as %s', (cost, terrain, label) => {
  expect(costLabel({ cost, terrain })).toBe(label);
});
