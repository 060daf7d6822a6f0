import type { Point } from '../../../pathfinding/index.ts';
import { FIXTURE_SYMBOLS, JANITOR_SYMBOL, START_SYMBOL } from '../../../station/fixture.ts';
import type { Level } from '../../../station/level-format.ts';
import { TERRAIN } from '../../../station/terrain.ts';
import { withNamesKept } from './crew-names.ts';
import { withDeckAdded } from './decks.ts';
import { farDecks, joinedDecks, shaftRefusal, SHAFTS, withoutLooseEnds } from './shafts.ts';
import { findSymbol, withTiles, type DeckTile } from './deck-maps.ts';

const FLOOR = TERRAIN.plating.symbol;

/** Whether a level holds at most one of a symbol, so that painting it moves it. */
function isUnique(symbol: string): boolean {
  return [START_SYMBOL, JANITOR_SYMBOL].includes(symbol) || FIXTURE_SYMBOLS[symbol]?.kind === 'pod';
}

/** Whether a symbol is placed one tile at a time, whichever shape tool is selected. */
export function isPlacedSingly(symbol: string): boolean {
  return isUnique(symbol) || symbol in FIXTURE_SYMBOLS || SHAFTS.includes(symbol);
}

/**
 * Paints tiles of one deck and keeps the level consistent: it has one start, pod and Janitor,
 * shafts have both ends, and sleepers keep their names.
 */
export function painted(
  level: Level,
  deck: number,
  tiles: readonly Point[],
  symbol: string,
): Level {
  if (SHAFTS.includes(symbol))
    return tiles.reduce((on, tile) => withShaft(on, { ...tile, deck }, symbol), level);
  let after = withTiles(level, deck, tiles, symbol);
  if (after === level) return level;
  if (isUnique(symbol)) {
    for (const old of findSymbol(level, symbol)) after = withTiles(after, old.deck, [old], FLOOR);
  }
  // A shaft end that was unconnected before this stroke is left for the designer to fix.
  const wasJoined = (end: DeckTile): boolean => joinedDecks(level, end).length > 0;
  return withNamesKept(level, withoutLooseEnds(after, wasJoined));
}

function withShaft(level: Level, spot: DeckTile, symbol: string): Level {
  if (shaftRefusal(level, spot, symbol)) return level;
  const after = [spot.deck, ...farDecks(level, spot)].reduce(
    (on, deck) => withTiles(on, deck, [spot], symbol),
    level.decks.length === 1 ? withDeckAdded(level) : level,
  );
  return withNamesKept(level, after);
}

/** For the decks of each board that was made from a level, the level's own, which have its start. */
const decksBeforeBoard = new WeakMap<Level['decks'], Level['decks']>();

/** Makes a level a Lockdown board. A board has no start, so the Janitor takes that tile if it has none. */
export function asBoard(level: Level): Level {
  const symbol = findSymbol(level, JANITOR_SYMBOL).length > 0 ? FLOOR : JANITOR_SYMBOL;
  const board = findSymbol(level, START_SYMBOL).reduce<Level>(
    (on, start) => painted(on, start.deck, [start], symbol),
    { ...level, pieces: { crates: 1, plates: 2 } },
  );
  decksBeforeBoard.set(board.decks, level.decks);
  return board;
}

/** Makes a board a level. If it was one before, and its map has not changed since, it gets its start back. */
export function asLevel(board: Level): Level {
  return { ...board, pieces: undefined, decks: decksBeforeBoard.get(board.decks) ?? board.decks };
}
