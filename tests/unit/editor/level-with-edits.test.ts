import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { NO_EDIT, type Edit, type Tile } from '../../../src/station/map-edit.ts';
import { levelWithEdits } from '../../../src/station/level-with-edits.ts';
import { printLevel, type Level } from '../../../src/station/level-format.ts';
import { parseLevel } from '../../../src/station/station.ts';
import { Station } from '../../../src/station/station.ts';
import { GROUNDS } from '../../../src/station/terrain.ts';
import { levelOf, randomPuzzle } from '../../support/levels.ts';
import { seeded } from '../../support/maps.ts';

const paint = (...tiles: [number, Tile][]): Edit => ({ ...NO_EDIT, tiles: new Map(tiles) });
const typed = (cost: number): Tile => ({ terrain: 'plating', cost });

function carried(level: Level, edits: Edit) {
  const { level: after, leftOut } = levelWithEdits(level, edits);
  return [after.decks.map(({ map }) => map.join('/')).join(' | '), ...leftOut];
}

test('paint becomes symbols, past the end of a short row too, and the old par goes', () => {
  const level = levelOf(['@...P', '.'], {}, { par: 4 });
  const edits = paint([1, { terrain: 'wall' }], [8, { terrain: 'tube' }]);
  expect(carried(level, edits)).toEqual(['@#..P/.  =']);
  expect(levelWithEdits(level, edits).level.par).toBeUndefined();
  expect(level.decks[0].map).toEqual(['@...P', '.']);
});

test('a typed cost is the terrain of that cost, or else one of the level’s own', () => {
  const level = levelOf(['@....']);
  expect(carried(level, paint([1, typed(3)], [2, typed(0.5)]))).toEqual(['@:=..']);
  const once = levelWithEdits(
    level,
    paint([1, typed(0.1)], [2, typed(2.5)], [3, typed(0.1)]),
  ).level;
  const twice = levelWithEdits(once, paint([1, { terrain: 'plating' }], [4, typed(1000)]));
  const grid = new Station(parseLevel(printLevel(twice.level))).gridFor(0);
  expect([[...grid.costs], twice.leftOut]).toEqual([[1, 1, 2.5, 0.1, 1000], []]);
});

test('a repriced terrain stays that terrain, with a word on it', () => {
  const edits: Edit = { ...NO_EDIT, costs: new Map([['magnet', 9]]) };
  expect(carried(levelOf(['@:']), edits)).toEqual(['@:', expect.stringMatching(/usual cost/)]);
});

test('the start, fixtures and shafts outlast paint, and paint stays on its deck', () => {
  const level = levelOf([], {}, { decks: [{ map: ['@KH.'] }, { map: ['..H.'] }] });
  const tube: Tile = { terrain: 'tube' };
  const edits = paint([0, { terrain: 'wall' }], [1, tube], [2, tube], [5, tube], [11, tube]);
  expect(carried(level, edits)).toEqual(['@KH./ = | ..H=', expect.stringMatching(/the start/)]);
});

test('edits that were undone leave the level as it is, and nothing to say', () => {
  const level = levelOf(['@>O.P'], {}, { par: 4 });
  const sim = new Simulation(level);
  const edit = { ...paint([1, typed(7)], [2, typed(7)]), costs: new Map([['tube', 2] as const]) };
  sim.edit(sim.edit(edit, 0).undo, 0);
  expect(levelWithEdits(level, sim.edits)).toEqual({ level, leftOut: [] });
});

test('where nothing is left out, the level has the tiles that were on screen', () => {
  const strokes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...GROUNDS, 'wall' as const)));
  let compared = 0;
  const property = fc.property(fc.nat(), strokes, (seed, tiles) => {
    const sim = new Simulation(randomPuzzle(seeded(seed)));
    const { station } = sim;
    for (const [cell, terrain] of tiles) {
      const edit = paint([cell % station.terrain.length, { terrain }]);
      if (!sim.wallsIn(edit, 0)) sim.edit(edit, 0);
    }
    const { level, leftOut } = levelWithEdits(station.level, sim.edits);
    const after = new Station(parseLevel(printLevel(level)));
    expect(after.fixtures.map(({ kind }) => kind)).toEqual(
      station.fixtures.map(({ kind }) => kind),
    );
    if (leftOut.length > 0 || after.height !== station.height) return;
    expect(after.terrain).toEqual(station.terrain);
    compared++;
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(compared).toBeGreaterThan(30);
});
