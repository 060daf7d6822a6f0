import type { Edit } from '../../station/map-edit.ts';
import type { Station } from '../../station/station.ts';
import { showLegend } from '../../ui/hud/legend.ts';
import { GROUND_REACH, paintGround } from '../../view/art/ground/paint-ground.ts';
import { tilesAround } from '../../view/art/tile-area.ts';
import { fitAreaOf } from '../../view/camera/fit-to-screen.ts';
import type { Stage } from '../../view/shared/stage.ts';

/** Puts a level's or a board's sky, ground and legend on show, and fits the view to it. */
export function showGround(stage: Stage, station: Station): void {
  showLegend(station);
  stage.sky.theme = station.theme;
  stage.ground.show(station, (pen, area, pixels) => paintGround(pen, station, area, pixels));
  stage.viewport.fit(fitAreaOf(station));
}

/** After the Nav console has made an edit, of which this is the undo. */
export function repaintGround(stage: Stage, station: Station, { tiles, costs }: Edit): void {
  for (const cell of tiles.keys())
    stage.ground.invalidate(tilesAround(station.centreOf(cell), GROUND_REACH));
  if (costs.size > 0) showLegend(station);
}
