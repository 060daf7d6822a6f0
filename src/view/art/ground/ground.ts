import type { DeckPlan } from '../../../station/deck-plan.ts';
import { paintCostHatch } from './cost-hatch.ts';
import { dropBelongings, paintMarkings } from './dressing/dress.ts';
import { layDuct, layGrate } from './ducts.ts';
import { paintFarGround } from './far-ground.ts';
import { layDeck } from './floor.ts';
import { raiseWall } from './hull.ts';
import { paintLighting } from './lighting.ts';
import { placeMachinery } from './machinery.ts';
import { rigSolarArray, rigTruss } from './outriggers.ts';
import { Site } from './site.ts';
import { layMagnet, strewWreckage } from './slow-ground.ts';
import { stamper, type Stamp } from './stamp.ts';
import type { Terrain } from '../../../station/terrain.ts';
import type { Pen } from '../shapes.ts';
import type { TileArea } from '../tile-area.ts';
import { layTube } from './tube.ts';

/** How many tiles away a change to one tile can alter the picture. */
export const GROUND_REACH = 3;

/** With fewer pixels a tile than this, patterns are only noise. */
export const SMALLEST_DETAILED = 4;

/** With fewer than this, what lies on the floor is too faint to be worth its cost. */
const SMALLEST_DRESSED = 12;

type Builder = (stamp: Stamp, site: Site, x: number, y: number) => void;

/** What stands on each terrain, above the deck and its lighting. Doors and shafts are sprites. */
const BUILDERS: Record<Terrain, Builder | undefined> = {
  space: undefined,
  plating: undefined,
  door: undefined,
  ladder: undefined,
  lift: undefined,
  wall: raiseWall,
  machinery: placeMachinery,
  solar: rigSolarArray,
  truss: rigTruss,
  tube: layTube,
  magnet: layMagnet,
  wreckage: strewWreckage,
  fanEast: layDuct,
  fanSouth: layDuct,
  fanWest: layDuct,
  fanNorth: layDuct,
  leak: layGrate,
  earlyPulse: layGrate,
  latePulse: layGrate,
};

/** Bakes `area` with a cleared pen on which one unit is one tile. Open space stays clear. */
export function paintGround(pen: Pen, plan: DeckPlan, area: TileArea, pixelsPerTile: number): void {
  if (pixelsPerTile < SMALLEST_DETAILED) return paintFarGround(pen, plan, area);
  const site = new Site(plan, area);
  const stamp = stamper(pen, pixelsPerTile);
  site.eachTile(0, (x, y) => layDeck(stamp, site, x, y));
  if (pixelsPerTile >= SMALLEST_DRESSED) {
    paintMarkings(pen, site);
    site.eachTile(0, (x, y) => dropBelongings(stamp, site, x, y));
  }
  paintLighting(pen, site, pixelsPerTile);
  site.eachTile(0, (x, y) => {
    BUILDERS[site.terrainAt(x, y)]?.(stamp, site, x, y);
    const cost = plan.paintedCostAt(x, y);
    if (cost !== undefined) stamp(x, y, paintCostHatch, Math.sign(cost - 1));
  });
}
