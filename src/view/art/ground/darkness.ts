import type { Point } from '../../../pathfinding/index.ts';
import type { Room } from '../../../station/room.ts';
import type { Terrain } from '../../../station/terrain.ts';
import { box, orb, type Pen } from '../shapes.ts';
import { lampOn, poolOf, type Lamp } from './lamps.ts';
import { VACUUM, type ChunkTiles } from './chunk-tiles.ts';
import { paintLightPools } from './light-pools.ts';

/**
 * A dark room's ground is multiplied by this colour, which makes it cold but keeps its patterns. It is bluer and
 * lighter than the tint of the walls, which in some themes are the colour of a dark floor.
 */
const FLOOR_TINT = '#4560d8';
const WALL_TINT = '#3c4670';
/** How strongly ground with a special cost is darkened. The player must still recognise it. */
const DARKNESS_BY_TERRAIN: Partial<Record<Terrain, number>> = {
  wreckage: 0.62,
  magnet: 0.7,
  tube: 0.7,
  machinery: 0.78,
};
/**
 * A room's light or darkness fades into its walls in faint layers, which reach these depths in
 * tiles and stop short of the outer armour.
 */
const WALL_FADE_DEPTHS = [0.3, 0.38, 0.46, 0.54, 0.62, 0.7, 0.78];
const WALL_FADE_ALPHA = 0.15;
const POOL_SAMPLES = 3;

/** The lamps that face into a room. Here and below, `chunk` covers the room and its walls. */
export function lampsOf(chunk: ChunkTiles, room: Room): Lamp[] {
  const lamps: Lamp[] = [];
  chunk.eachTile(0, (x, y) => {
    const lamp = lampOn(chunk, x, y);
    if (lamp && chunk.roomAt(lamp.faces.x, lamp.faces.y) === room) lamps.push(lamp);
  });
  return lamps;
}

/** Covers exactly the floor that costs more in the dark, and the walls around it. */
export function paintDarkness(pen: Pen, chunk: ChunkTiles, room: Room): void {
  const walls = new Path2D();
  const reaches = WALL_FADE_DEPTHS.map(() => new Path2D());
  pen.save();
  chunk.eachTile(0, (x, y) => {
    const terrain = chunk.terrainAt(x, y);
    if (terrain === 'wall') walls.rect(x, y, 1, 1);
    else if (chunk.roomAt(x, y) === room && !VACUUM.includes(terrain)) {
      pen.globalAlpha = DARKNESS_BY_TERRAIN[terrain] ?? 1;
      box(pen, FLOOR_TINT, x, y, 1, 1);
      WALL_FADE_DEPTHS.forEach((climb, i) =>
        reaches[i].roundRect(x - climb, y - climb, 1 + 2 * climb, 1 + 2 * climb, climb),
      );
    }
  });
  pen.clip(walls);
  pen.globalAlpha = WALL_FADE_ALPHA;
  pen.fillStyle = WALL_TINT;
  for (const reach of reaches) pen.fill(reach);
  pen.restore();
}

/** What power adds to a room: its lamps' pools, and warmth that spreads from each socket. */
export function paintWarmth(
  pen: Pen,
  chunk: ChunkTiles,
  room: Room,
  sockets: readonly Point[],
): void {
  box(pen, '#ff9c300e', room.x, room.y, room.width, room.height);
  // These pools fall on the machinery too, and would bleach it at full strength.
  pen.globalAlpha = 0.65;
  paintLightPools(pen, chunk.area, POOL_SAMPLES, lampsOf(chunk, room).map(poolOf));
  pen.globalAlpha = 1;
  for (const { x, y } of sockets) orb(pen, ['#ffc85a34', '#ffb84812', '#ffb04800'], x, y, 4.5);
}
