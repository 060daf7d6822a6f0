import type { Point } from '../../../pathfinding/index.ts';
import type { LevelDeck, Level } from '../../../station/level-format.ts';

/** A tile of one deck's own map. */
export type DeckTile = Required<Point>;

interface MapSize {
  readonly width: number;
  readonly height: number;
}

/**
 * Prepares a level for editing: pads every deck to the same rectangle, makes its letters upper
 * case, and drops the par, which an edit would make wrong.
 */
export function normalised(level: Level): Level {
  const { width, height } = sizeOf(level);
  const decks = level.decks.map((deck) => ({
    ...deck,
    map: Array.from({ length: height }, (_, y) =>
      (deck.map[y] ?? '').replace(/[a-z]/g, (letter) => letter.toUpperCase()).padEnd(width),
    ),
  }));
  return { ...level, par: undefined, decks };
}

export function sizeOf({ decks }: Level): MapSize {
  return {
    width: Math.max(1, ...decks.flatMap(({ map }) => map.map((row) => row.length))),
    height: Math.max(1, ...decks.map(({ map }) => map.length)),
  };
}

export function symbolAt({ decks }: Level, { x, y, deck }: DeckTile): string | undefined {
  return decks[deck]?.map[y]?.[x];
}

export function withDeck(
  level: Level,
  index: number,
  change: (deck: LevelDeck) => Partial<LevelDeck>,
): Level {
  const deck = level.decks[index];
  return { ...level, decks: level.decks.with(index, { ...deck, ...change(deck) }) };
}

/**
 * Sets tiles of one deck to a symbol, ignoring any off the map. Returns the same object if nothing
 * changes.
 */
export function withTiles(
  level: Level,
  deck: number,
  tiles: readonly Point[],
  symbol: string,
): Level {
  const rows = new Map<number, string[]>();
  for (const { x, y } of tiles) {
    if ((symbolAt(level, { x, y, deck }) ?? symbol) === symbol) continue;
    if (!rows.has(y)) rows.set(y, level.decks[deck].map[y].split(''));
    rows.get(y)![x] = symbol;
  }
  if (rows.size === 0) return level;
  return withDeck(level, deck, ({ map }) => ({
    map: map.map((row, y) => rows.get(y)?.join('') ?? row),
  }));
}

/** Every tile that holds a symbol, in reading order. */
export function findSymbol({ decks }: Level, symbol: string): DeckTile[] {
  const spots: DeckTile[] = [];
  decks.forEach(({ map }, deck) =>
    map.forEach((row, y) => {
      for (let x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1))
        spots.push({ x, y, deck });
    }),
  );
  return spots;
}
