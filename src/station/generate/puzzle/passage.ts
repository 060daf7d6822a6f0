import type { Point } from '../../../pathfinding/index.ts';
import type { BareRoom } from '../shared/bare-room.ts';
import { distance, fromCorner, grown } from '../../box.ts';
import type { Random } from '../../random.ts';

const MAX_LENGTH_TILES = 14;
const MAX_ATTEMPTS = 6;

/**
 * A corridor between two rooms, one tile wide. Its first and last tiles are the gaps in their
 * walls.
 */
export interface Passage {
  readonly from: BareRoom;
  readonly to: BareRoom;
  readonly tiles: readonly Point[];
}

/** The tile where a passage goes through the wall of one of its two rooms. */
export function gapOf({ from, tiles }: Passage, room: BareRoom): Point {
  return room === from ? tiles[0] : tiles.at(-1)!;
}

/** Finds a short passage with at most one bend that keeps clear of the other rooms and passages. */
export function passageBetween(
  a: BareRoom,
  b: BareRoom,
  rooms: readonly BareRoom[],
  passages: readonly Passage[],
  random: Random,
): Passage | undefined {
  if (distance(a, b) > MAX_LENGTH_TILES) return undefined;
  const within = ({ x, y, width, height, chamfer }: BareRoom): Point => ({
    x: x + random.between(chamfer, width - 1 - chamfer),
    y: y + random.between(chamfer, height - 1 - chamfer),
  });
  const isClear = (tile: Point): boolean =>
    rooms.every((room) => room === a || room === b || distance(room, tile) > 2) &&
    passages.every(({ tiles }) => tiles.every((other) => distance(other, tile) > 1));
  let best: Passage | undefined;
  for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
    const [from, to] = tries % 2 ? [a, b] : [b, a];
    const line = lShapedLine(within(from), within(to));
    const tiles = line.filter((tile) => distance(a, tile) > 0 && distance(b, tile) > 0);
    if (tiles.length >= (best?.tiles.length ?? MAX_LENGTH_TILES)) continue;
    if (crossesWall(tiles, a) && crossesWall(tiles, b) && tiles.every(isClear))
      best = { from, to, tiles };
  }
  return best;
}

/** Whether the tiles go straight through a room's wall, away from its corners. */
function crossesWall(tiles: readonly Point[], room: BareRoom): boolean {
  const gaps = tiles.filter((tile) => distance(room, tile) === 1);
  return gaps.length === 1 && fromCorner(grown(room, 1), gaps[0]) > room.chamfer;
}

/** An L-shaped line of tiles: along a row, and then along a column. */
function lShapedLine(start: Point, end: Point): Point[] {
  const tiles: Point[] = [];
  let { x, y } = start;
  while (x !== end.x || y !== end.y) {
    if (x === end.x) y += Math.sign(end.y - y);
    else x += Math.sign(end.x - x);
    tiles.push({ x, y });
  }
  return tiles;
}
