import type { Point } from '../../../pathfinding/index.ts';
import { fromCorner, grown, tilesOf, type Box } from '../../box.ts';
import type { Random } from '../../random.ts';
import type { RoomCategory } from '../../room.ts';
import { edgeOf, moved, STEPS, turned } from './geometry.ts';
import type { DeckBuilder, PlacedRoom } from './deck-builder.ts';

/** Whether a tile has a machine, by how far it is from the room's middle. None encloses any floor. */
type Pattern = (across: number, down: number) => boolean;

const MACHINERY_PATTERNS: Record<RoomCategory, Pattern> = {
  cryo: (across, down) => across % 2 === 0 && down % 4 >= 1 && down % 4 <= 2,
  garden: (across, down) => down % 3 === 2 && across % 5 > 0 && across % 5 < 4,
  reactor: (across, down) => across + down <= 2 && across < 2 && down < 2,
  cargo: (across, down) => across % 5 > 0 && across % 5 < 3 && down % 5 > 0 && down % 5 < 3,
  lab: (across, down) => across % 4 === 2 && down < 2,
  bridge: (across, down) => down === 2 && across > 0 && across < 4,
  quarters: (across, down) => across % 4 === 2 && down % 3 === 1,
  dock: () => false,
};

/** Banks of machinery along two walls, and islands that suit the room. It shuts off no floor. */
export function installMachinery(deck: DeckBuilder, room: PlacedRoom, random: Random): void {
  if (room.role === 'wreck') return;
  const first = random.between(0, 1);
  const run = random.between(2, 3);
  for (const step of [STEPS[first], STEPS[first + 2]]) lineWall(deck, room, step, run);
  const middle = grown(room, -2);
  if (Math.min(middle.width, middle.height) < 3) return;
  for (const tile of tilesOf(middle)) {
    const isInside = fromCorner(middle, tile) >= room.chamfer - 1;
    if (
      isInside &&
      deck.isAvailable(tile) &&
      MACHINERY_PATTERNS[room.kind](...offsetIn(middle, tile))
    )
      deck.paint(tile, 'machinery');
  }
}

function lineWall(deck: DeckBuilder, room: PlacedRoom, step: Point, run: number): void {
  const [length, depth] = step.x ? [room.height, room.width] : [room.width, room.height];
  // A narrow room keeps one wall bare, or it would be a corridor.
  if (depth < 5 && step.x + step.y < 0) return;
  const half = (length >> 1) - room.chamfer;
  const isOwn = (near: Point): boolean => !deck.isFloor(near) || deck.roomAt(near) === room;
  for (let along = -half; along <= half; along++) {
    const tile = moved(edgeOf(room, step), turned(step), along);
    const isInBank = offsetIn(room, tile)[step.x ? 1 : 0] % (run + 1) > 0;
    if (
      isInBank &&
      deck.roomAt(tile) === room &&
      deck.isAvailable(tile) &&
      tilesOf(grown(tile, 1)).every(isOwn)
    )
      deck.paint(tile, 'machinery');
  }
}

function offsetIn(box: Box, { x, y }: Point): [number, number] {
  return [
    Math.abs(2 * (x - box.x) + 1 - box.width) >> 1,
    Math.abs(2 * (y - box.y) + 1 - box.height) >> 1,
  ];
}
