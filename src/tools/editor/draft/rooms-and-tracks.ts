import type { Point } from '../../../pathfinding/index.ts';
import { grown, tilesOf, type Box } from '../../../station/box.ts';
import { MAX_ROOMS, MAX_TRACKS, type Level, type Track } from '../../../station/level-format.ts';
import { ROOM_KINDS, type Room } from '../../../station/room.ts';
import { TERRAIN } from '../../../station/terrain.ts';
import { symbolAt, withDeck, withTiles } from './deck-maps.ts';

/** One room or track, by its place in its deck's list. */
export interface DeckListIndex {
  readonly deck: number;
  readonly index: number;
}

/** Where it lies in open space, a new room gets a floor and a wall round it. */
export function withRoomAdded(level: Level, deck: number, box: Box): Level {
  if (level.decks[deck].rooms.length === MAX_ROOMS) return level;
  const build = (on: Level, margin: number, symbol: string): Level => {
    const isEmpty = (tile: Point): boolean =>
      symbolAt(on, { ...tile, deck }) === TERRAIN.space.symbol;
    return withTiles(on, deck, tilesOf(grown(box, margin)).filter(isEmpty), symbol);
  };
  const count = level.decks.flatMap(({ rooms }) => rooms).length;
  const room = { name: `Room ${count + 1}`, kind: ROOM_KINDS[count % ROOM_KINDS.length], ...box };
  const built = build(build(level, 0, TERRAIN.plating.symbol), 1, TERRAIN.wall.symbol);
  return withDeck(built, deck, ({ rooms }) => ({ rooms: [...rooms, room] }));
}

export function withRoom(
  level: Level,
  { deck, index }: DeckListIndex,
  change: Partial<Room>,
): Level {
  return withDeck(level, deck, ({ rooms }) => ({
    rooms: rooms.with(index, { ...rooms[index], ...change }),
  }));
}

/** A shuttle between two tiles of one row or column, or else a loop with those two as corners. */
export function withTrackAdded(level: Level, deck: number, from: Point, to: Point): Level {
  if (level.decks[deck].debris.length === MAX_TRACKS) return level;
  const isStraight = from.x === to.x || from.y === to.y;
  const track: Track['track'] = isStraight
    ? [
        [from.x, from.y],
        [to.x, to.y],
      ]
    : [
        [from.x, from.y],
        [to.x, from.y],
        [to.x, to.y],
        [from.x, to.y],
      ];
  return withDeck(level, deck, ({ debris }) => ({ debris: [...debris, { track, offset: 0 }] }));
}

export function withTrack(
  level: Level,
  { deck, index }: DeckListIndex,
  change: Partial<Track>,
): Level {
  return withDeck(level, deck, ({ debris }) => ({
    debris: debris.with(index, { ...debris[index], ...change }),
  }));
}
