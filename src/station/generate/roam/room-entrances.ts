import type { Point } from '../../../pathfinding/index.ts';
import { grown } from '../../box.ts';
import type { Random } from '../../random.ts';
import { edgeOf, moved, STEPS, turned } from './geometry.ts';
import type { DeckBuilder, PlacedRoom } from './deck-builder.ts';

/** Where a passage goes through a room's wall. */
export interface Entrance {
  readonly tile: Point;
  readonly step: Point;
}

/** Cuts a passage from a room's edge to the next floor, if that is near enough and is no tube. */
export function cutEntrance(
  deck: DeckBuilder,
  edge: Point,
  step: Point,
  width: number,
  longest: number,
): Entrance | undefined {
  const tiles: Point[] = [];
  for (let lane = 0; lane < width; lane++) {
    const from = moved(edge, turned(step), lane - (width >> 1));
    const length = gapFrom(deck, from, step, longest);
    if (length === undefined) return undefined;
    for (let along = 1; along <= length; along++) tiles.push(moved(from, step, along));
  }
  for (const tile of tiles) deck.paint(tile, 'plating');
  return { tile: moved(edge, step), step };
}

/** Joins rooms to their neighbours, so that there is more than one way to most places. */
export function addLoops(deck: DeckBuilder, longest: number, random: Random): Entrance[] {
  return deck.rooms.flatMap((room) =>
    STEPS.flatMap((step) => {
      const edge = edgeOf(room, step);
      const gaps = [-1, 0, 1, -2].map((lane) =>
        gapFrom(deck, moved(edge, turned(step), lane), step, longest),
      );
      const isSquare = (count: number): boolean =>
        gaps.slice(0, count).every((gap) => gap === gaps[0]);
      if (!gaps[0] || !isSquare(3) || isOpen(deck, room, step) || random.oneIn(2)) return [];
      return cutEntrance(deck, edge, step, isSquare(4) && !random.oneIn(3) ? 2 : 1, longest) ?? [];
    }),
  );
}

/** Whether there is already a way through this side. */
function isOpen(deck: DeckBuilder, room: PlacedRoom, step: Point): boolean {
  const wall = edgeOf(grown(room, 1), step);
  const half = (step.x ? room.height : room.width) >> 1;
  for (let along = -half; along <= half; along++) {
    if (deck.isFloor(moved(wall, turned(step), along))) return true;
  }
  return false;
}

function gapFrom(deck: DeckBuilder, from: Point, step: Point, longest: number): number | undefined {
  for (let length = 0; length <= longest; length++) {
    const tile = moved(from, step, length + 1);
    if (deck.isFloor(tile)) return deck.at(tile) === 'tube' ? undefined : length;
  }
  return undefined;
}
