import type { Point } from '../../../pathfinding/index.ts';
import { floorOf } from '../shared/bare-room.ts';
import { distance, grown, tilesOf } from '../../box.ts';
import type { Random } from '../../random.ts';
import { edgeOf, middleOf, moved, STEPS, turned } from './geometry.ts';
import type { DeckBuilder, PlacedRoom } from './deck-builder.ts';

/** Debris needs this much open floor each way to drift in. */
const MIN_OPEN_TILES = 5;
const ROOMS_PER_IMPACT = 5;

/**
 * Wrecks rooms in clusters, as if by impacts. The first is beside the hub. Call it before
 * `wrapHull`.
 */
export function wreckRooms(deck: DeckBuilder, count: number, random: Random): void {
  let impact = middleOf(deck.rooms[0]);
  let roomsHit = 1;
  for (let left = count; left > 0; left -= roomsHit) {
    if (left < count) {
      impact = middleOf(random.pick(deck.rooms));
      roomsHit = Math.min(left, ROOMS_PER_IMPACT);
    }
    const isRoomy = ({ width, height }: PlacedRoom): boolean =>
      Math.min(width, height) >= MIN_OPEN_TILES;
    for (const room of deck.nearestTo(impact).filter(isRoomy).slice(0, roomsHit)) {
      room.role = 'wreck';
      buckleWalls(deck, room, random);
      scatterWreckage(deck, room, random);
    }
  }
}

/** Buckles every outside wall. Only one pair of walls caves in, so no floor is cut off. */
function buckleWalls(deck: DeckBuilder, room: PlacedRoom, random: Random): void {
  const { width, height, chamfer } = room;
  if (Math.min(width, height) < MIN_OPEN_TILES + 2) {
    // A small room has space enough only with its corners blown out.
    for (const tile of tilesOf(room)) if (!deck.isFloor(tile)) deck.paint(tile, 'wreckage');
  }
  for (const step of STEPS) {
    const [length, depth] = step.x ? [height, width] : [width, height];
    const mayCave = width > height === (step.x !== 0);
    const deepest = mayCave ? Math.max(0, Math.min(2, (depth - MIN_OPEN_TILES - 2) >> 1)) : 0;
    const half = ((length - 1) >> 1) - chamfer;
    let shift = 0;
    for (let along = -half; along <= half; along++) {
      shift = Math.max(-deepest, Math.min(3, shift + random.pick([-2, -1, 1, 2])));
      const edge = moved(edgeOf(room, step), turned(step), along);
      if (shift < 0) pushWallIn(deck, room, edge, step, -shift);
      else pushWallOut(deck, room, edge, step, shift);
    }
  }
}

function pushWallIn(
  deck: DeckBuilder,
  room: PlacedRoom,
  edge: Point,
  step: Point,
  depth: number,
): void {
  const isOwn = (tile: Point): boolean => deck.roomAt(tile) === room || !deck.isFloor(tile);
  for (let inward = 0; inward < depth; inward++) {
    const tile = moved(edge, step, -inward);
    if (!tilesOf(grown(tile, 1)).every(isOwn)) return;
    deck.paint(tile, 'space');
  }
}

/** Pushes a wall outwards, but only into open space, so that it never opens on to other floor. */
function pushWallOut(
  deck: DeckBuilder,
  room: PlacedRoom,
  edge: Point,
  step: Point,
  depth: number,
): void {
  for (let outward = 1; outward <= depth; outward++) {
    const tile = moved(edge, step, outward);
    const isClear = (near: Point): boolean =>
      !deck.isFloor(near) || deck.at(near) === 'wreckage' || distance(room, near) === 0;
    if (!deck.isInBounds(grown(tile, 1)) || !tilesOf(grown(tile, 1)).every(isClear)) return;
    deck.paint(tile, 'wreckage');
  }
}

/** Heaps of wreckage, which spill out into the corridors. */
function scatterWreckage(deck: DeckBuilder, room: PlacedRoom, random: Random): void {
  const floor = floorOf(room);
  for (let heaps = 1 + Math.floor(floor.length / 24); heaps > 0; heaps--) {
    const centre = random.pick(floor);
    for (const tile of tilesOf(grown(centre, 3))) {
      const reach = distance(centre, tile);
      const isFree = deck.isAvailable(tile) && (deck.roomAt(tile) ?? room) === room;
      if (isFree && random.oneIn(Math.max(1, reach * reach * reach))) deck.paint(tile, 'wreckage');
    }
  }
}

/** Scatters pieces of hull in the space round each wrecked room. Call it after `wrapHull`. */
export function scatterShards(deck: DeckBuilder, random: Random): void {
  for (const room of deck.rooms.filter(({ role }) => role === 'wreck')) {
    for (const tile of tilesOf(grown(room, 1 + (room.width >> 1)))) {
      if (random.oneIn(16) && deck.isVacant(grown(tile, 0))) deck.paint(tile, 'truss');
    }
  }
}
