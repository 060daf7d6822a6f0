import { overlap, type TileArea } from '../view/art/tile-area.ts';
import type { Pen } from '../view/art/shapes.ts';
import { distance } from '../view/motion/speed.ts';
import { shownBy, type ConsoleHost, type Shown, type Survey } from './console-host.ts';

/** Below this many page pixels a tile, figures cannot be read. */
const LEGIBLE = 13;

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export interface Layers {
  costs: boolean;
  sets: boolean;
  raw: boolean;
}

/** Draws what the search saw and did over the ground. */
export function paintChart(
  pen: Pen,
  chunk: TileArea,
  pixelsPerTile: number,
  host: ConsoleHost,
  layers: Layers,
): void {
  const { grid, survey } = host;
  const shown = shownBy(host);
  const area = overlap(chunk, { left: 0, top: 0, right: shown.width, bottom: shown.height });
  if (!area) return;
  const cells: Cell[] = [];
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++) {
      const id = shown.cellAt(x, y)!;
      const cost = grid.costAt(id);
      if (cost < Infinity) cells.push({ id, x, y, cost });
    }
  }
  if (survey && layers.sets) paintSets(pen, cells, survey);
  if (survey && layers.raw) paintRawRoute(pen, shown, survey);
  if (layers.costs && pixelsPerTile >= LEGIBLE * devicePixelRatio)
    paintCosts(pen, cells, pixelsPerTile);
}

interface Cell {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly cost: number;
}

/** Closed cells are filled and open ones outlined, so the two differ by more than colour. */
function paintSets(pen: Pen, cells: readonly Cell[], { explored }: Survey): void {
  pen.fillStyle = '#2f5dff55';
  pen.strokeStyle = '#ffe27a';
  pen.lineWidth = 0.08;
  for (const { id, x, y } of cells) {
    if (explored.closed.has(id)) pen.fillRect(x + 0.04, y + 0.04, 0.92, 0.92);
    else if (explored.open.has(id)) pen.strokeRect(x + 0.1, y + 0.1, 0.8, 0.8);
  }
}

function paintRawRoute(pen: Pen, shown: Shown, { plan }: Survey): void {
  const centres = plan.route.map(({ cell }) => shown.centreOf(cell));
  pen.strokeStyle = pen.fillStyle = '#ff7ad9';
  pen.lineWidth = 0.06;
  pen.beginPath();
  // A ride between decks is no line on either.
  centres.forEach((centre, i) =>
    pen[i > 0 && distance(centre, centres[i - 1]) < 2 ? 'lineTo' : 'moveTo'](centre.x, centre.y),
  );
  pen.stroke();
  for (const { x, y } of centres) pen.fillRect(x - 0.12, y - 0.12, 0.24, 0.24);
}

/** In a corner of the cell, because routes run through its centre. */
function paintCosts(pen: Pen, cells: readonly Cell[], pixelsPerTile: number): void {
  // Browsers round tiny font sizes, so text is set in pixels and not in tiles.
  const toPixels = pen.getTransform();
  pen.resetTransform();
  const size = Math.max(9 * devicePixelRatio, 0.38 * pixelsPerTile);
  pen.font = `600 ${size}px Oxanium`;
  pen.textBaseline = 'top';
  const labels = new Map<number, string>();
  for (const { x, y, cost } of cells) {
    if (!labels.has(cost)) labels.set(cost, SHORT.format(cost).replace(/^0/, ''));
    const label = labels.get(cost)!;
    const centre = toPixels.transformPoint({ x: x + 0.5, y: y + 0.5 });
    const [left, top] = [centre.x - 0.42 * pixelsPerTile, centre.y - 0.42 * pixelsPerTile];
    pen.fillStyle = '#050914';
    pen.fillText(label, left + size / 12, top + size / 12, 0.86 * pixelsPerTile);
    pen.fillStyle = cost === 1 ? '#ccd6ee' : '#ffffff';
    pen.fillText(label, left, top, 0.86 * pixelsPerTile);
  }
}
