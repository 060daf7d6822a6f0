import type { Station } from '../../station/station.ts';
import { GROUND_REACH, paintGround } from '../../view/art/ground/paint-ground.ts';
import { signsOf } from '../../view/art/ground/signs/sign-placement.ts';
import { cover, tilesAround, type TileArea } from '../../view/art/tile-area.ts';
import type { TilePainter } from '../../view/shared/scenes/chunk-cache.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { DraftObjects } from './draft-objects.ts';

/** A draft on the stage, in the game's own art. A change redraws no more than it must. */
export class DraftView {
  objects: DraftObjects;

  constructor(
    private readonly stage: Stage,
    private station: Station,
    private readonly paintEditorOverlay: TilePainter,
  ) {
    this.objects = new DraftObjects(stage, station);
    stage.sky.theme = station.theme;
    this.showLayers();
  }

  change(station: Station): void {
    const { stage, station: before } = this;
    this.station = station;
    stage.sky.theme = station.theme;
    const isResized = before.width !== station.width || before.height !== station.height;
    const isLayoutChanged = isResized || layoutKey(before) !== layoutKey(station);
    if (isResized) this.showLayers();
    else if (isLayoutChanged) stage.ground.invalidate();
    else for (const area of changedArea(before, station)) stage.ground.invalidate(area);
    // The objects read the terrain from their own station on each frame, so if only the terrain
    // changed, it is copied over and the sprites are kept.
    if (!isLayoutChanged && objectsKey(before) === objectsKey(station))
      this.objects.station.terrain.set(station.terrain);
    else this.objects = new DraftObjects(stage, station);
  }

  private showLayers(): void {
    const { ground, overlay } = this.stage;
    ground.show(this.station, (pen, area, pixels) => paintGround(pen, this.station, area, pixels));
    overlay.show(this.station, this.paintEditorOverlay);
  }
}

/**
 * A key that changes when an edit affects the ground beyond its own tile, so that all of it must be
 * redrawn.
 */
function layoutKey(station: Station): string {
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

/** A key for the other things, apart from terrain, that `DraftObjects` is built from. */
function objectsKey({ janitor, level, shafts, stock, wiring }: Station): string {
  const tracks = level.decks.map(({ debris }) => debris);
  return JSON.stringify([
    janitor,
    level.pieces,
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
