import { FIXTURE_SYMBOLS, JANITOR_SYMBOL, START_SYMBOL } from '../../../station/fixture.ts';
import type { Level } from '../../../station/level-format.ts';
import { TERRAIN, terrainOf } from '../../../station/terrain.ts';
import { findSymbol, symbolAt, withTiles, type DeckTile } from './deck-maps.ts';

export const SHAFTS = [TERRAIN.ladder.symbol, TERRAIN.lift.symbol];

/**
 * The other decks on which a ladder or lift set down at `spot` has an end: those of the shaft that is
 * there already, or else the next deck, which a level of one deck has yet to gain.
 */
export function farDecks(level: Level, spot: DeckTile): number[] {
  const joined = joinedDecks(level, spot);
  if (joined.length > 0) return joined;
  const isLast = spot.deck > 0 && spot.deck === level.decks.length - 1;
  return [spot.deck + (isLast ? -1 : 1)];
}

/** Why a ladder or lift cannot go at `spot`, if its far end would erase something. */
export function shaftRefusal(level: Level, spot: DeckTile, symbol: string): string | undefined {
  if (!SHAFTS.includes(symbol) || joinedDecks(level, spot).length > 0) return undefined;
  const [deck] = farDecks(level, spot);
  const there = symbolAt(level, { ...spot, deck }) ?? symbol;
  const obstacle = there === symbol ? undefined : obstacleName(there);
  return (
    obstacle &&
    `The ${terrainOf(symbol)}’s other end would erase the ${obstacle} at ${spot.x}, ${spot.y} on deck ${deck + 1}. Clear that tile, or choose another.`
  );
}

/**
 * Removes ladder and lift ends that connect to no other deck. `isAffected` picks the ends to check.
 */
export function withoutLooseEnds(
  level: Level,
  isAffected: (end: DeckTile) => boolean = () => true,
): Level {
  return SHAFTS.flatMap((symbol) => findSymbol(level, symbol))
    .filter((end) => joinedDecks(level, end).length === 0 && isAffected(end))
    .reduce((rest, end) => withTiles(rest, end.deck, [end], TERRAIN.plating.symbol), level);
}

/** The other decks that the ladder or lift at `spot` reaches, if one is there. */
export function joinedDecks(level: Level, spot: DeckTile): number[] {
  const symbol = symbolAt(level, spot) ?? '';
  const decks: number[] = [];
  if (!SHAFTS.includes(symbol)) return decks;
  for (const step of [-1, 1]) {
    for (let deck = spot.deck + step; symbolAt(level, { ...spot, deck }) === symbol; deck += step)
      decks.push(deck);
  }
  return decks;
}

function obstacleName(symbol: string): string | undefined {
  if (symbol === START_SYMBOL) return 'start';
  if (symbol === JANITOR_SYMBOL) return 'Janitor';
  if (symbol === TERRAIN.door.symbol || SHAFTS.includes(symbol)) return terrainOf(symbol);
  return FIXTURE_SYMBOLS[symbol]?.kind;
}
