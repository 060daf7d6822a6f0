import { FormatError } from '../formats/format-error.ts';
import { FIXTURE_SYMBOLS, START_SYMBOL, type Fixture, type FixtureKind } from './fixture.ts';
import type { Level } from './level-format.ts';
import { isPulsing, terrainOf, type Terrain } from './terrain.ts';
import type { TileMap } from './tile-map.ts';

/** The most tiles along a side of a board's map, and the most crew on it. */
export const BOARD_LIMITS = { side: 24, crew: 3, pieces: 8 } as const;

const NEEDS_ASTRONAUT: readonly Terrain[] = ['door', 'ladder', 'lift'];

const BOARD_FIXTURES: readonly FixtureKind[] = ['pod', 'sleeper', 'mount'];

/** Whether a map symbol can be part of a board. */
export function isAllowedOnBoard(symbol: string): boolean {
  const [fixture, terrain] = [FIXTURE_SYMBOLS[symbol], terrainOf(symbol)];
  if (fixture) return BOARD_FIXTURES.includes(fixture.kind);
  if (terrain) return !NEEDS_ASTRONAUT.includes(terrain) && !isPulsing(terrain);
  return symbol !== START_SYMBOL;
}

/** What the checks read of a level's maps. */
interface BoardMaps extends TileMap {
  readonly level: Level;
  readonly fixtures: readonly Fixture[];
  readonly pod: number | undefined;
  readonly janitor: number | undefined;
  report(error: FormatError): void;
  faultAt(cell: number, words: string): void;
}

/** Reports whatever a Lockdown board may not hold. The solver's exactness and speed rest on these. */
export function checkBoard(maps: BoardMaps): void {
  const { decks, pieces } = maps.level;
  const refuse = (place: string, words: string): void => maps.report(new FormatError(place, words));
  const count = pieces!.crates + pieces!.plates;
  if (count < 1 || count > BOARD_LIMITS.pieces)
    refuse('pieces', `a board has 1 to ${BOARD_LIMITS.pieces} pieces in all, not ${count}`);
  if (decks.length > 1) return refuse('decks', 'a board has one deck');
  if (Math.max(maps.width, maps.height) > BOARD_LIMITS.side) {
    const { side } = BOARD_LIMITS;
    return refuse(
      'decks.0.map',
      `a board is at most ${side} × ${side} tiles, not ${maps.width} × ${maps.height}`,
    );
  }
  if (maps.pod === undefined) refuse('decks.0.map', 'a board needs a P for the pod');
  if (maps.janitor === undefined) refuse('decks.0.map', 'a board needs a J for the Janitor');
  const crew = maps.fixtures.filter(({ kind }) => kind === 'sleeper').length;
  if (crew < 1 || crew > BOARD_LIMITS.crew)
    refuse('decks.0.map', `a board has 1 to ${BOARD_LIMITS.crew} crew, each a K, not ${crew}`);
  if (decks[0].debris.length > 0) refuse('decks.0.debris', 'a board has no debris');
  for (const { kind, cell } of maps.fixtures) {
    if (!BOARD_FIXTURES.includes(kind))
      maps.faultAt(cell, `a board has no ${kind}, since nobody could use it`);
  }
  maps.terrain.forEach((_, cell) => {
    const terrain = maps.terrainOn(cell);
    if (NEEDS_ASTRONAUT.includes(terrain)) maps.faultAt(cell, `a board has no ${terrain}`);
    if (isPulsing(terrain)) maps.faultAt(cell, 'radiation on a board is steady: write *');
  });
}
