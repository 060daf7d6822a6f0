import type { DrawableMap } from '../../../station/drawable-map.ts';
import { paintCostHatch } from './cost-hatch.ts';
import { paintDroppedItems, paintMarkings } from './decoration/paint-decoration.ts';
import { layDuct, layGrate } from './fan-housing.ts';
import { paintFarGround } from './zoomed-out-ground.ts';
import { paintFloor } from './floor.ts';
import { stampWall } from './walls.ts';
import { paintLighting } from './lighting.ts';
import { paintMachinery } from './machines/paint-machinery.ts';
import { stampSolarArray, stampTruss } from './solar-arrays-and-trusses.ts';
import { ChunkTiles } from './chunk-tiles.ts';
import { stampMagnet, stampWreckage } from './magnets-and-wreckage.ts';
import { stamper, type TileStamp } from './tile-stamps.ts';
import type { Terrain } from '../../../station/terrain.ts';
import type { Pen } from '../shapes.ts';
import type { TileArea } from '../tile-area.ts';
import { stampTube } from './tube.ts';

/** How many tiles away a change to one tile can alter the picture. */
export const GROUND_REACH = 3;

/** With fewer pixels a tile than this, patterns are only noise. */
export const SMALLEST_DETAILED = 4;

/** With fewer than this, what lies on the floor is too faint to be worth its cost. */
const SMALLEST_DRESSED = 12;

type Builder = (stamp: TileStamp, site: ChunkTiles, x: number, y: number) => void;

/** What stands on each terrain, above the deck and its lighting. Doors and shafts are sprites. */
const BUILDERS: Record<Terrain, Builder | undefined> = {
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
  plan: DrawableMap,
  area: TileArea,
  pixelsPerTile: number,
): void {
  if (pixelsPerTile < SMALLEST_DETAILED) return paintFarGround(pen, plan, area);
  const site = new ChunkTiles(plan, area);
  const stamp = stamper(pen, pixelsPerTile);
  site.eachTile(0, (x, y) => paintFloor(stamp, site, x, y));
  if (pixelsPerTile >= SMALLEST_DRESSED) {
    paintMarkings(pen, site);
    site.eachTile(0, (x, y) => paintDroppedItems(stamp, site, x, y));
  }
  paintLighting(pen, site, pixelsPerTile);
  site.eachTile(0, (x, y) => {
    BUILDERS[site.terrainAt(x, y)]?.(stamp, site, x, y);
    const cost = plan.paintedCostAt(x, y);
    if (cost !== undefined) stamp(x, y, paintCostHatch, Math.sign(cost - 1));
  });
}
