import type { Point } from '../../../pathfinding/index.ts';
import { floorOf, type BareRoom } from '../shared/bare-room.ts';
import { distance, grown, tilesOf, type Box } from '../../box.ts';
import type { Hull } from './hull.ts';
import type { Random } from '../../random.ts';
import type { MapBuilder } from '../shared/map-builder.ts';

const MAX_SOLAR_WINGS = 4;

/** Adds machinery, wreckage, walls and solar panels to a puzzle, without blocking any route. */
export function decorate({ halls, layout, builder }: Hull, random: Random): void {
  for (const room of layout.rooms) placeWallMachinery(builder, room, random);
  for (const hall of halls) placeCentralMachinery(builder, hall, random);
  for (const hall of halls) if (random.oneIn(2)) scatterWreckage(builder, hall, random);
  builder.wrapHull();
  const wings = layout.rooms.flatMap((room) => wingsOf(room, random));
  let left = MAX_SOLAR_WINGS;
  for (const wing of random.shuffled(wings))
    if (left > 0 && placeWingIfClear(builder, wing)) left--;
}

/** Puts machinery along the top and bottom walls, in mirrored pairs so that it looks planned. */
function placeWallMachinery(builder: MapBuilder, room: BareRoom, random: Random): void {
  const { chamfer, height, width, x, y } = room;
  const rows = [y, y + height - 1];
  // A narrow room keeps one wall bare, or it would be a corridor.
  for (const row of height < 5 ? [random.pick(rows)] : rows) {
    const inset = chamfer + random.between(0, Number(width > 6));
    for (let step = inset + Number(width > 5); step >= inset; step--) {
      for (const column of [x + step, x + width - 1 - step]) {
        const tile = { x: column, y: row };
        if (builder.isAvailable(tile)) builder.paint(tile, 'machinery');
      }
    }
  }
}

/** Puts a block of machinery in the middle of a hall, with floor on every side of it. */
function placeCentralMachinery(builder: MapBuilder, hall: BareRoom, random: Random): void {
  const middle = grown(hall, -2);
  const trim = random.between(Number(middle.width > 3), Math.max(0, (middle.width - 1) >> 1));
  const tiles = tilesOf({ ...middle, x: middle.x + trim, width: middle.width - 2 * trim });
  if (!tiles.every((tile) => builder.isAvailable(tile))) return;
  for (const tile of tiles) builder.paint(tile, 'machinery');
}

function scatterWreckage(builder: MapBuilder, hall: BareRoom, random: Random): void {
  const floor = floorOf(hall);
  const centre = random.pick(floor);
  for (const tile of floor) {
    const reach = distance(centre, tile);
    const isHit = reach < 2 ? !random.oneIn(4) : reach === 2 && random.oneIn(5);
    if (isHit && builder.isAvailable(tile)) builder.paint(tile, 'wreckage');
  }
}

/** A solar panel, on a truss of one tile. */
interface Wing {
  readonly wall: Point;
  readonly truss: Point;
  readonly panel: Box;
}

/** The four places where a room could have a solar wing: the middle of each wall. */
function wingsOf({ x, y, width, height }: BareRoom, random: Random): Wing[] {
  const column = x + (width >> 1);
  const row = y + (height >> 1);
  const span = width > 5 ? 5 : 3;
  const depth = random.between(1, 2);
  const upright = (wall: number, out: number): Wing => ({
    wall: { x: column, y: wall },
    truss: { x: column, y: wall + out },
    panel: {
      x: column - (span >> 1),
      y: out > 0 ? wall + 2 : wall - 1 - depth,
      width: span,
      height: depth,
    },
  });
  const sideways = (wall: number, out: number): Wing => ({
    wall: { x: wall, y: row },
    truss: { x: wall + out, y: row },
    panel: { x: out > 0 ? wall + 2 : wall - 1 - depth, y: row - 1, width: depth, height: 3 },
  });
  return [upright(y - 1, -1), upright(y + height, 1), sideways(x - 1, -1), sideways(x + width, 1)];
}

function placeWingIfClear(builder: MapBuilder, { wall, truss, panel }: Wing): boolean {
  const fits =
    builder.at(wall) === 'wall' &&
    tilesOf(panel).every((tile) => builder.at(tile)) &&
    tilesOf(grown(panel, 1)).every((tile) => (builder.at(tile) ?? 'space') === 'space');
  if (!fits) return false;
  builder.paint(truss, 'truss');
  for (const tile of tilesOf(panel)) builder.paint(tile, 'solar');
  return true;
}
