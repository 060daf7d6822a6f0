import { MAX_SIDE, type LevelDeck, type Level } from '../../../station/level-format.ts';
import { withNamesKept } from './crew-names.ts';
import { withoutLooseEnds } from './shafts.ts';
import { sizeOf } from './deck-maps.ts';

export const EDGES = ['left', 'right', 'top', 'bottom'] as const;

/** How many tiles to add at each edge. A negative number removes tiles. */
type Growth = Partial<Record<(typeof EDGES)[number], number>>;

/**
 * Grows or crops every deck. Rooms are cropped with the map, and a debris track that loses a corner
 * is removed.
 */
export function resized(level: Level, { left = 0, right = 0, top = 0, bottom = 0 }: Growth): Level {
  const old = sizeOf(level);
  const [width, height] = [old.width + left + right, old.height + top + bottom];
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) return level;
  const shifted = (row = ''): string =>
    (' '.repeat(Math.max(0, left)) + row.slice(Math.max(0, -left))).padEnd(width).slice(0, width);
  const decks = level.decks.map(({ map, rooms, debris }): LevelDeck => ({
    map: Array.from({ length: height }, (_, y) => shifted(map[y - top])),
    rooms: rooms
      .map((room) => {
        const [x, y] = [Math.max(0, room.x + left), Math.max(0, room.y + top)];
        const across = Math.min(width, room.x + left + room.width) - x;
        const down = Math.min(height, room.y + top + room.height) - y;
        return { ...room, x, y, width: across, height: down };
      })
      .filter((room) => room.width > 0 && room.height > 0),
    debris: debris
      .map(({ track, offset }) => ({
        track: track.map(([x, y]): [number, number] => [x + left, y + top]),
        offset,
      }))
      .filter(({ track }) => track.every(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)),
  }));
  return withNamesKept(level, { ...level, decks }, ({ x, y, deck }) => ({
    x: x + left,
    y: y + top,
    deck,
  }));
}

/** Adds an empty deck below the others. */
export function withDeckAdded(level: Level): Level {
  const { width, height } = sizeOf(level);
  const map = Array.from({ length: height }, () => ' '.repeat(width));
  return { ...level, decks: [...level.decks, { map, rooms: [], debris: [] }] };
}

export function withoutDeck(level: Level, removed: number): Level {
  const after = withoutLooseEnds({ ...level, decks: level.decks.toSpliced(removed, 1) });
  return withNamesKept(level, after, (spot) =>
    spot.deck === removed ? undefined : { ...spot, deck: spot.deck - Number(spot.deck > removed) },
  );
}
