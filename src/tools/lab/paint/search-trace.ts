import type { Grid, Graph } from '../../../pathfinding/index.ts';
import { PALETTE } from '../../../view/art/palette.ts';
import type { SearchTrace } from '../search/runner.ts';
import { BEST, byDeck, inStackedRows, paintRoute } from './routes-and-markers.ts';
import { CLOSED } from './search-snapshot.ts';
import { INK, type OverlayPen } from './overlay-pen.ts';

/** What a method explored, the regions or polygons that it went by, and its route. */
export function paintSearchTrace(
  overlay: OverlayPen,
  map: Grid | Graph,
  { cells, settledCells, regions, mesh }: SearchTrace,
): void {
  if (settledCells && 'decks' in map) {
    const isSettled = new Uint8Array(map.size);
    for (const cell of settledCells) isSettled[cell] = 1;
    overlay.tint((cell) => (isSettled[cell] ? CLOSED : undefined));
  }
  if (mesh) return inStackedRows(overlay, () => paintMesh(overlay, mesh));
  if (regions && 'decks' in map) paintRegions(overlay, regions.regionSize, map.height);
  paintRoute(overlay, map, cells, BEST);
  const half = 7 / overlay.zoom;
  for (const gate of regions?.gates ?? []) {
    const { x, y } = overlay.shown.centreOf(gate);
    const corners = [-1, 0, 1, 0, -1].map((dx, i) => ({
      x: x + dx * half,
      y: y + [0, -1, 0, 1, 0][i] * half,
    }));
    overlay.lines({ colour: INK, width: 1 }, [corners]);
    overlay.pen.fillStyle = PALETTE.power;
    overlay.pen.fill();
  }
}

/** Neighbouring regions share a line of cells, so a border runs through their centres. */
function paintRegions(overlay: OverlayPen, regionSize: number, deckHeight: number): void {
  const { width, height } = overlay.shown;
  overlay.stroke({ colour: PALETTE.power, width: 1, dashes: [6, 4] }, (pen) => {
    for (let x = regionSize; x < width; x += regionSize) {
      pen.moveTo(x + 0.5, 0);
      pen.lineTo(x + 0.5, height);
    }
    for (let y = 0; y < height; y++) {
      if (y % deckHeight === 0 || (y % deckHeight) % regionSize !== 0) continue;
      pen.moveTo(0, y + 0.5);
      pen.lineTo(width, y + 0.5);
    }
  });
}

function paintMesh(overlay: OverlayPen, mesh: NonNullable<SearchTrace['mesh']>): void {
  const { pen, area, shown, zoom } = overlay;
  const shift = shown.centreOf(0).y - 0.5;
  const trace = (sides: Int32Array): void => {
    for (let i = 0; i < sides.length; i += 4) {
      const [left, top, right, bottom] = sides.subarray(i, i + 4);
      const isAcross = right >= area.left && left <= area.right;
      if (isAcross && bottom + shift >= area.top && top + shift <= area.bottom)
        pen.rect(left, top, right - left, bottom - top);
    }
  };
  pen.beginPath();
  trace(mesh.corridor);
  pen.fillStyle = '#2f5dff99';
  pen.fill();
  // At a smaller zoom, the outlines would merge and cover the map.
  if (zoom >= 4) overlay.stroke({ colour: '#dbe6ff', width: 0.8 }, () => trace(mesh.polygons));
  overlay.lines({ colour: PALETTE.power, width: 3, dashes: [3, 2] }, mesh.portals);
  overlay.lines(BEST, byDeck(mesh.line));
}
