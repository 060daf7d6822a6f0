import type { Point } from '../../../pathfinding/index.ts';
import type { BareRoom } from '../shared/bare-room.ts';
import { distance, fromCorner, grown } from '../../box.ts';
import type { Random } from '../../random.ts';

const LONGEST = 14;
const TRIES = 6;

/** A way between two bays, one tile wide. Its first and last tiles are the gaps in their walls. */
export interface Passage {
  readonly from: BareRoom;
  readonly to: BareRoom;
  readonly tiles: readonly Point[];
}

/** Where it goes through the wall of one of its bays. */
export function gapOf({ from, tiles }: Passage, bay: BareRoom): Point {
  return bay === from ? tiles[0] : tiles.at(-1)!;
}

/** A short way with at most one bend, which brushes against none of the other bays and passages. */
export function passageBetween(
  a: BareRoom,
  b: BareRoom,
  bays: readonly BareRoom[],
  passages: readonly Passage[],
  random: Random,
): Passage | undefined {
  if (distance(a, b) > LONGEST) return undefined;
  const within = ({ x, y, width, height, chamfer }: BareRoom): Point => ({
    x: x + random.between(chamfer, width - 1 - chamfer),
    y: y + random.between(chamfer, height - 1 - chamfer),
  });
  const isClear = (tile: Point): boolean =>
    bays.every((bay) => bay === a || bay === b || distance(bay, tile) > 2) &&
    passages.every(({ tiles }) => tiles.every((other) => distance(other, tile) > 1));
  let best: Passage | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const [from, to] = tries % 2 ? [a, b] : [b, a];
    const line = elbow(within(from), within(to));
    const tiles = line.filter((tile) => distance(a, tile) > 0 && distance(b, tile) > 0);
    if (tiles.length >= (best?.tiles.length ?? LONGEST)) continue;
    if (pierces(tiles, a) && pierces(tiles, b) && tiles.every(isClear)) best = { from, to, tiles };
  }
  return best;
}

/** Whether they go straight through a bay's wall, away from its corners. */
function pierces(tiles: readonly Point[], bay: BareRoom): boolean {
  const gaps = tiles.filter((tile) => distance(bay, tile) === 1);
  return gaps.length === 1 && fromCorner(grown(bay, 1), gaps[0]) > bay.chamfer;
}

/** Along a row, and then along a column. */
function elbow(start: Point, end: Point): Point[] {
  const tiles: Point[] = [];
  let { x, y } = start;
  while (x !== end.x || y !== end.y) {
    if (x === end.x) y += Math.sign(end.y - y);
    else x += Math.sign(end.x - x);
    tiles.push({ x, y });
  }
  return tiles;
}
