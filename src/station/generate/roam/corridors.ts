import type { Point } from '../../../pathfinding/index.ts';
import { boxBetween, distance, grown, tilesOf, type Box } from '../../box.ts';
import type { Random } from '../../random.ts';
import { ROOM_CATEGORIES } from '../../room.ts';
import { moved, lineThrough } from './geometry.ts';
import type { DeckBuilder } from './deck-builder.ts';
import type { DeckSkeleton, CorridorStyle } from './deck-skeleton.ts';

const MAGNET_LENGTH_TILES = 14;

/** A corridor of the skeleton, turned into tiles of the deck. */
export interface LaidCorridor extends CorridorStyle {
  readonly tiles: readonly Point[];
}

/** Paints the skeleton's corridors and halls on the deck, round `centre`. */
export function layCorridors(
  deck: DeckBuilder,
  skeleton: DeckSkeleton,
  centre: Point,
  random: Random,
): LaidCorridor[] {
  const corridors = skeleton.corridors.map(({ corners, ...style }) => ({
    ...style,
    tiles: lineThrough(corners.map((corner) => moved(centre, corner))),
  }));
  for (const corridor of corridors) paintCorridor(deck, corridor, random);
  for (const hall of skeleton.halls) {
    const middle = moved(centre, hall);
    const box = boxBetween(moved(middle, hall.half, -1), moved(middle, hall.half));
    if (!deck.isInBounds(grown(box, 1)) || deck.rooms.some((other) => distance(box, other) < 2))
      continue;
    const chamfer = Math.max(1, Math.floor(Math.min(box.width, box.height) * 0.29));
    deck.add(box, chamfer, random.pick(ROOM_CATEGORIES), true);
  }
  return corridors;
}

function paintCorridor(
  deck: DeckBuilder,
  { tiles, width, ground }: LaidCorridor,
  random: Random,
): void {
  // Only the middle is magnetic: a corridor that was slow all along would never be worth taking.
  const hasMagnets = !ground && tiles.length > 2 * MAGNET_LENGTH_TILES && random.oneIn(4);
  tiles.forEach(({ x, y }, i) => {
    const isMagnet = hasMagnets && Math.abs(2 * i - tiles.length) < MAGNET_LENGTH_TILES;
    // A square brush paints a broader stroke on a slant.
    const isSlant = (other: Point | undefined): boolean =>
      other !== undefined && other.x !== x && other.y !== y;
    const side = isSlant(tiles[i - 2]) && isSlant(tiles[i + 2]) ? Math.min(2, width) : width;
    const brush: Box = { x: x - (side >> 1), y: y - (side >> 1), width: side, height: side };
    for (const tile of tilesOf(brush)) {
      if (!deck.isFloor(tile)) deck.paint(tile, ground ?? (isMagnet ? 'magnet' : 'plating'));
    }
  });
}
