import { PALETTE } from '../../../view/art/palette.ts';
import type { LabState } from '../lab-state.ts';
import { paintEdges, paintGrid, paintNames, paintPrices } from './example-maps.ts';
import { paintBox, paintMarker } from './routes-and-markers.ts';
import type { OverlayPen } from './overlay-pen.ts';

/** The map, if it is not the station; then what a tab has to show; then the markers. */
export function paintLab(sketch: OverlayPen, bench: LabState, paintStudy: () => void): void {
  const [board, data] = [bench.board(), bench.data()];
  const isGraph = 'edges' in data;
  if (isGraph) paintEdges(sketch, data);
  else if (board.layout) paintGrid(sketch, data);
  else {
    // In Free roam, marks on the other decks lie above and below this one.
    sketch.pen.beginPath();
    sketch.pen.rect(-1, 0, sketch.shown.width + 2, sketch.shown.height);
    sketch.pen.clip();
  }
  paintStudy();
  if (isGraph) paintNames(sketch, data, board);
  else if (board.layout) paintPrices(sketch, data);
  if (bench.inspected !== undefined)
    paintBox(sketch, bench.inspected, { colour: '#fff', width: 1, dashes: [3, 2] });
  paintMarker(sketch, bench.setup.start, 'S', PALETTE.you, isGraph);
  paintMarker(sketch, bench.setup.goal, 'G', PALETTE.pod, isGraph);
}
