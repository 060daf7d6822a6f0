import type { Point } from '../../../pathfinding/index.ts';
import type { Room } from '../../../station/room.ts';
import type { Terrain } from '../../../station/terrain.ts';
import { box, orb, type Pen } from '../shapes.ts';
import { lampOn, poolOf, type Lamp } from './lamps.ts';
import { VACUUM, type ChunkTiles } from './chunk-tiles.ts';
import { paintLightPools } from './light-pools.ts';

/** The ground is multiplied by this, which takes out its warmth and keeps its patterns. */
const NIGHT = '#365298';
/** The share of it on ground that costs more or less than plating, which must still be read. */
const DEPTH_OF_NIGHT: Partial<Record<Terrain, number>> = {
  wreckage: 0.62,
  magnet: 0.7,
  tube: 0.7,
  machinery: 0.78,
};
/** A room's light or dark fades up its walls in thin coats, which stop short of the armour outside. */
const CLIMBS = [0.3, 0.38, 0.46, 0.54, 0.62, 0.7, 0.78];
const COAT = 0.15;
const POOL_SAMPLES = 3;

/** The lamps that face into a room. Here and below, `site` is the room and its walls. */
export function lampsOf(site: ChunkTiles, room: Room): Lamp[] {
  const lamps: Lamp[] = [];
  site.eachTile(0, (x, y) => {
    const lamp = lampOn(site, x, y);
    if (lamp && site.roomAt(lamp.faces.x, lamp.faces.y) === room) lamps.push(lamp);
  });
  return lamps;
}

/** Covers exactly the floor that the dark makes dearer, and the walls round it. */
export function paintDarkness(pen: Pen, site: ChunkTiles, room: Room): void {
  const walls = new Path2D();
  const reaches = CLIMBS.map(() => new Path2D());
  pen.save();
  site.eachTile(0, (x, y) => {
    const terrain = site.terrainAt(x, y);
    if (terrain === 'wall') walls.rect(x, y, 1, 1);
    else if (site.roomAt(x, y) === room && !VACUUM.includes(terrain)) {
      pen.globalAlpha = DEPTH_OF_NIGHT[terrain] ?? 1;
      box(pen, NIGHT, x, y, 1, 1);
      CLIMBS.forEach((climb, i) =>
        reaches[i].roundRect(x - climb, y - climb, 1 + 2 * climb, 1 + 2 * climb, climb),
      );
    }
  });
  pen.clip(walls);
  pen.globalAlpha = COAT;
  pen.fillStyle = NIGHT;
  for (const reach of reaches) pen.fill(reach);
  pen.restore();
}

/** What power adds to a room: its lamps' pools, and warmth that spreads from each socket. */
export function paintWarmth(
  pen: Pen,
  site: ChunkTiles,
  room: Room,
  sockets: readonly Point[],
): void {
  box(pen, '#ff9c300e', room.x, room.y, room.width, room.height);
  // These pools fall on the machinery too, and would bleach it at full strength.
  pen.globalAlpha = 0.65;
  paintLightPools(pen, site.area, POOL_SAMPLES, lampsOf(site, room).map(poolOf));
  pen.globalAlpha = 1;
  for (const { x, y } of sockets) orb(pen, ['#ffc85a34', '#ffb84812', '#ffb04800'], x, y, 4.5);
}
