import type { DrawableMap } from '../../../station/drawable-map.ts';
import type { Terrain } from '../../../station/terrain.ts';
import type { Pen } from '../shapes.ts';
import type { TileArea } from '../tile-area.ts';
import { rgbOf } from '../bitmap.ts';
import { paintCostHatch } from './cost-hatch.ts';
import { paintDroppedItems, paintMarkings } from './decoration/paint-decoration.ts';
import { layDuct, layGrate } from './fan-housing.ts';
import { paintFarGround } from './zoomed-out-ground.ts';
import { paintFloor } from './floor.ts';
import { stampWall } from './walls.ts';
import { paintMachinery } from './machines/paint-machinery.ts';
import { stampSolarArray, stampTruss } from './solar-arrays-and-trusses.ts';
import { ChunkTiles } from './chunk-tiles.ts';
import { stampMagnet, stampWreckage } from './magnets-and-wreckage.ts';
import { stamper, type TileStamp } from './tile-stamps.ts';
import { stampTube } from './tube.ts';
import { lampOn, poolOf } from './lamps.ts';
import { paintLightPools, type LightSource, type LightPool } from './light-pools.ts';

const SHADOW = rgbOf('#1c1024');
const POOLS_BY_TERRAIN: Partial<Record<Terrain, LightPool>> = {
  wall: { colour: SHADOW, strength: 0.7, blur: 0.36, drop: 0.14 },
  machinery: { colour: SHADOW, strength: 0.7, blur: 0.26, drop: 0.1 },
  wreckage: { colour: rgbOf('#38221c'), strength: 0.85, blur: 0.24, drop: 0 },
  magnet: { colour: rgbOf('#9a62ff'), strength: 0.5, blur: 0.6, drop: 0 },
  tube: { colour: rgbOf('#58d4f0'), strength: 0.26, blur: 0.5, drop: 0 },
};

/** A change to one tile can alter how the ground looks up to this many tiles away. */
export const GROUND_REACH = 3;

/** With fewer pixels a tile than this, patterns are only noise. */
export const SMALLEST_DETAILED = 4;

/** With fewer pixels a tile than this, floor decoration is too faint to be worth painting. */
const MIN_DECORATED_TILE_PIXELS = 12;

type TerrainPainter = (stamp: TileStamp, chunk: ChunkTiles, x: number, y: number) => void;

/** What stands on each terrain, above the deck and its lighting. Doors and shafts are sprites. */
const TERRAIN_PAINTERS: Record<Terrain, TerrainPainter | undefined> = {
  space: undefined,
  plating: undefined,
  door: undefined,
  ladder: undefined,
  lift: undefined,
  wall: stampWall,
  machinery: paintMachinery,
  solar: stampSolarArray,
  truss: stampTruss,
  tube: stampTube,
  magnet: stampMagnet,
  wreckage: stampWreckage,
  fanEast: layDuct,
  fanSouth: layDuct,
  fanWest: layDuct,
  fanNorth: layDuct,
  leak: layGrate,
  earlyPulse: layGrate,
  latePulse: layGrate,
};

/** Bakes `area` with a cleared pen on which one unit is one tile. Open space stays clear. */
export function paintGround(
  pen: Pen,
  map: DrawableMap,
  area: TileArea,
  pixelsPerTile: number,
): void {
  if (pixelsPerTile < SMALLEST_DETAILED) return paintFarGround(pen, map, area);
  const chunk = new ChunkTiles(map, area);
  const stamp = stamper(pen, pixelsPerTile);
  chunk.eachTile(0, (x, y) => paintFloor(stamp, chunk, x, y));
  if (pixelsPerTile >= MIN_DECORATED_TILE_PIXELS) {
    paintMarkings(pen, chunk);
    chunk.eachTile(0, (x, y) => paintDroppedItems(stamp, chunk, x, y));
  }
  paintLighting(pen, chunk, pixelsPerTile);
  chunk.eachTile(0, (x, y) => {
    TERRAIN_PAINTERS[chunk.terrainAt(x, y)]?.(stamp, chunk, x, y);
    const cost = map.paintedCostAt(x, y);
    if (cost !== undefined) stamp(x, y, paintCostHatch, Math.sign(cost - 1));
  });
}

/** Lays shadows, scorching and pools of light on the deck painted so far. */
function paintLighting(pen: Pen, chunk: ChunkTiles, pixelsPerTile: number): void {
  const sources: LightSource[] = [];
  chunk.eachTile(3, (x, y) => {
    const pool = POOLS_BY_TERRAIN[chunk.terrainAt(x, y)];
    if (pool) sources.push({ pool, x, y });
    const lamp = lampOn(chunk, x, y);
    if (lamp && chunk.isAlwaysLit(lamp.faces.x, lamp.faces.y)) sources.push(poolOf(lamp));
  });
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  paintLightPools(pen, chunk.area, Math.min(10, Math.ceil(pixelsPerTile / 9)), sources);
  pen.restore();
}
