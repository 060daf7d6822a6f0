import { expect, test } from 'vitest';
import { History } from '../../../src/overlay/history.ts';
import { readCost } from '../../../src/overlay/typed-cost.ts';
import { NO_EDIT, type Tile } from '../../../src/station/edit.ts';
import { Station } from '../../../src/station/station.ts';
import { levelOf } from '../../support/levels.ts';

const paint = (cell: number, tile: Tile) => ({ ...NO_EDIT, tiles: new Map([[cell, tile]]) });

test('a stroke is undone as one, and a reset can be undone', () => {
  const station = new Station(levelOf(['@.:']));
  const history = new History((edit) => station.apply(edit));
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
  const history = new History((edit) => (refusing ? undefined : station.apply(edit)));
  history.commit(paint(1, { terrain: 'plating' }));
  refusing = true;
  history.undo();
  refusing = false;
  history.undo();
  expect(station.gridFor(0).costAt(1)).toBe(Infinity);
});

test('a typed cost is read with its spaces, or refused with its cause', () => {
  expect([' 2.5 ', '.5', '1E2'].map(readCost)).toEqual([
    { cost: 2.5 },
    { cost: 0.5 },
    { cost: 100 },
  ]);
  const causes = {
    '': 'Type',
    '0': 'above 0',
    '-1': '-1',
    abc: 'abc',
    '1,5': 'comma',
    Infinity: 'Wall',
  };
  for (const [typed, cause] of Object.entries(causes)) {
    expect(readCost(typed)).toEqual({ problem: expect.stringContaining(cause) });
  }
});
