import type { Point } from '../../../pathfinding/index.ts';
import { FIXTURE_SYMBOLS, MAX_FIXTURES, START_SYMBOL } from '../../../station/fixture.ts';
import type { Level } from '../../../station/level.ts';
import { TERRAIN } from '../../../station/terrain.ts';
import { withDeckAdded } from './decks.ts';
import { spotsOf, symbolAt, withTiles, type Spot } from './sheets.ts';

const FLOOR = TERRAIN.plating.symbol;
const SHAFTS = [TERRAIN.ladder.symbol, TERRAIN.lift.symbol];
const SLEEPER = 'K';

/** Whether a symbol is set down one at a time, whatever the shape in hand. */
export function isPlaced(symbol: string): boolean {
  return symbol === START_SYMBOL || symbol in FIXTURE_SYMBOLS || SHAFTS.includes(symbol);
}

/** Paints tiles of one deck, and does what follows elsewhere in the level. */
export function painted(
  level: Level,
  deck: number,
  tiles: readonly Point[],
  symbol: string,
): Level {
  let after = withTiles(level, deck, tiles, symbol);
  if (after === level) return level;
  if (symbol === START_SYMBOL || FIXTURE_SYMBOLS[symbol]?.kind === 'pod') {
    for (const old of spotsOf(level, symbol)) after = withTiles(after, old.deck, [old], FLOOR);
  }
  if (SHAFTS.includes(symbol)) {
    if (after.decks.length === 1) after = withDeckAdded(after);
    after = withTiles(after, deck + 1 < after.decks.length ? deck + 1 : deck - 1, tiles, symbol);
  }
  return withNamesKept(level, withoutLooseEnds(after));
}

/** A ladder or lift goes when its other end does. */
export function withoutLooseEnds(level: Level): Level {
  let after = level;
  for (const symbol of SHAFTS) {
    const isLoose = (spot: Spot): boolean =>
      [-1, 1].every((step) => symbolAt(level, { ...spot, deck: spot.deck + step }) !== symbol);
    for (const end of spotsOf(level, symbol).filter(isLoose))
      after = withTiles(after, end.deck, [end], FLOOR);
  }
  return after;
}

/** Names go by reading order, so a new sleeper would otherwise take the name of the next. */
export function withNamesKept(before: Level, after: Level): Level {
  const keysOf = (level: Level): string[] =>
    spotsOf(level, SLEEPER)
      .slice(0, MAX_FIXTURES)
      .map((spot) => JSON.stringify(spot));
  const [old, now] = [keysOf(before), keysOf(after)];
  if (old.join() === now.join()) return after;
  const spare = CREW.filter((name) => !before.crew.includes(name));
  const crew = now.map(
    (key, i) => before.crew[old.indexOf(key)] ?? spare.shift() ?? `Sleeper ${i + 1}`,
  );
  return { ...after, crew };
}

const CREW = ['Adeyemi', 'Brandt', 'Castillo', 'Dao', 'Eriksen', 'Farouk', 'Grewal', 'Hale'];
