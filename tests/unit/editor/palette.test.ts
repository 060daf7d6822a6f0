import { expect, test } from 'vitest';
import { PAINTS } from '../../../src/tools/editor/panel/palette.ts';
import { FIXTURE_SYMBOLS, JANITOR_SYMBOL, START_SYMBOL } from '../../../src/station/fixture.ts';
import { TERRAIN, TERRAINS } from '../../../src/station/terrain.ts';

test('the editor offers every map symbol, and no two things share one', () => {
  const terrains = TERRAINS.map((terrain) => TERRAIN[terrain].symbol);
  const symbols = [START_SYMBOL, JANITOR_SYMBOL, ...Object.keys(FIXTURE_SYMBOLS), ...terrains];
  expect([...new Set(PAINTS.map(([symbol]) => symbol))].sort()).toEqual(symbols.sort());
});
