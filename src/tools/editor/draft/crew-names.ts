import { MAX_FIXTURES } from '../../../station/fixture.ts';
import type { Level } from '../../../station/level-format.ts';
import { findSymbol, type DeckTile } from './deck-maps.ts';

const SLEEPER = 'K';
const NAMES = ['Adeyemi', 'Brandt', 'Castillo', 'Dao', 'Eriksen', 'Farouk', 'Grewal', 'Hale'];
const NUMBERED = Array.from({ length: 2 * MAX_FIXTURES }, (_, i) => `Sleeper ${i + 1}`);

/** The tiles of the sleepers, in the order of the level's `crew` names. */
export function sleepersOf(level: Level): DeckTile[] {
  return findSymbol(level, SLEEPER).slice(0, MAX_FIXTURES);
}

/**
 * Keeps each sleeper's name after a change. Names are matched to sleepers in reading order, so
 * every change that can add or remove a sleeper must call this, or the later ones would swap names.
 * `moved` says where a tile of `before` has gone, if it still exists.
 */
export function withNamesKept(
  before: Level,
  after: Level,
  moved = (spot: DeckTile): DeckTile | undefined => spot,
): Level {
  const keyOf = (spot: DeckTile | undefined): string =>
    spot ? `${spot.x} ${spot.y} ${spot.deck}` : '';
  const old = sleepersOf(before).map((spot) => keyOf(moved(spot)));
  const now = sleepersOf(after).map(keyOf);
  if (old.length === now.length && old.every((key, i) => key === now[i])) return after;
  const spare = [...NAMES, ...NUMBERED].filter((name) => !before.crew.includes(name));
  return { ...after, crew: now.map((key) => before.crew[old.indexOf(key)] ?? spare.shift()) };
}
