import { PALETTE } from '../../../view/art/palette.ts';
import type { LabState } from '../lab-state.ts';
import { paintEdges, paintGrid, paintNames, paintPrices } from './example-maps.ts';
import { paintBox, paintMarker } from './routes-and-markers.ts';
import type { OverlayPen } from './overlay-pen.ts';

/**
 * Draws the lab's overlay: the map unless it is the station, then the open tab's content, then the
 * markers.
 */
export function paintLab(overlay: OverlayPen, labState: LabState, paintTab: () => void): void {
  const [labMap, data] = [labState.labMap(), labState.data()];
  const isGraph = 'edges' in data;
  if (isGraph) paintEdges(overlay, data);
  else if (labMap.layout) paintGrid(overlay, data);
  else {
    // In Free roam, marks on the other decks lie above and below this one.
    overlay.pen.beginPath();
    overlay.pen.rect(-1, 0, overlay.shown.width + 2, overlay.shown.height);
    overlay.pen.clip();
  }
  paintTab();
  if (isGraph) paintNames(overlay, data, labMap);
  else if (labMap.layout) paintPrices(overlay, data);
  if (labState.inspected !== undefined)
    paintBox(overlay, labState.inspected, { colour: '#fff', width: 1, dashes: [3, 2] });
  paintMarker(overlay, labState.setup.start, 'S', PALETTE.you, isGraph);
  paintMarker(overlay, labState.setup.goal, 'G', PALETTE.pod, isGraph);
}
