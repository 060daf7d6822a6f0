import type { Terrain } from '../../../station/terrain.ts';
import { rgbOf } from '../bitmap.ts';
import type { Pen } from '../shapes.ts';
import { lampOn, poolOf } from './lamps.ts';
import type { ChunkTiles } from './chunk-tiles.ts';
import { paintLightPools, type LightSource, type LightPool } from './light-pools.ts';

const SHADOW = rgbOf('#1c1024');
const POOLS_BY_TERRAIN: Partial<Record<Terrain, LightPool>> = {
  wall: { colour: SHADOW, strength: 0.7, blur: 0.36, drop: 0.14 },
  machinery: { colour: SHADOW, strength: 0.7, blur: 0.26, drop: 0.1 },
  wreckage: { colour: rgbOf('#38221c'), strength: 0.85, blur: 0.24, drop: 0 },
  magnet: { colour: rgbOf('#9a62ff'), strength: 0.5, blur: 0.6, drop: 0 },
  tube: { colour: rgbOf('#58d4f0'), strength: 0.26, blur: 0.5, drop: 0 },
};

/** Lays shadows, scorching and pools of light on the deck painted so far. */
export function paintLighting(pen: Pen, chunk: ChunkTiles, pixelsPerTile: number): void {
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
