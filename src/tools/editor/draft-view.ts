import type { Station } from '../../station/station.ts';
import { GROUND_REACH, paintGround } from '../../view/art/ground/paint-ground.ts';
import { signsOf } from '../../view/art/ground/signs/sign-placement.ts';
import { cover, tilesAround, type TileArea } from '../../view/art/tile-area.ts';
import type { TilePainter } from '../../view/shared/scenes/chunk-cache.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { DraftObjects } from './draft-objects.ts';

/** A draft on the stage, in the game's own art. A change redraws no more than it must. */
export class DraftView {
  cast: DraftObjects;

  constructor(
    private readonly stage: Stage,
    private station: Station,
    private readonly paintGuides: TilePainter,
  ) {
    this.cast = new DraftObjects(stage, station);
    stage.sky.theme = station.theme;
    this.spread();
  }

  change(station: Station): void {
    const { stage, station: before } = this;
    this.station = station;
    stage.sky.theme = station.theme;
    const isResized = before.width !== station.width || before.height !== station.height;
    const isReplanned = isResized || planOf(before) !== planOf(station);
    if (isResized) this.spread();
    else if (isReplanned) stage.ground.invalidate();
    else for (const area of changedArea(before, station)) stage.ground.invalidate(area);
    // A cast follows its own station's terrain, as it does under the Nav console's brush.
    if (!isReplanned && fittingsOf(before) === fittingsOf(station))
      this.cast.station.terrain.set(station.terrain);
    else this.cast = new DraftObjects(stage, station);
  }

  private spread(): void {
    const { ground, overlay } = this.stage;
    ground.show(this.station, (pen, area, pixels) => paintGround(pen, this.station, area, pixels));
    overlay.show(this.station, this.paintGuides);
  }
}

/** What alters the ground far from its own tile. */
function planOf(station: Station): string {
  const { theme, rooms, debris, fixtures, start } = station;
  return JSON.stringify([
    signsOf(station, false),
    theme,
    rooms,
    debris.map(({ corners }) => corners),
    fixtures,
    start,
  ]);
}

/** What else a cast is made from, but for the terrain. */
function fittingsOf({ level, shafts, stock, wiring }: Station): string {
  const tracks = level.decks.map(({ debris }) => debris);
  return JSON.stringify([
    level.canisterAir,
    level.period,
    tracks,
    shafts,
    stock,
    [...wiring.doors],
  ]);
}

/** One area round every tile that differs, or none. */
function changedArea(before: Station, after: Station): TileArea[] {
  const areas: TileArea[] = [];
  after.terrain.forEach((terrain, cell) => {
    if (terrain === before.terrain[cell]) return;
    const near = tilesAround(after.centreOf(cell), GROUND_REACH);
    areas[0] = cover(areas[0] ?? near, near);
  });
  return areas;
}
