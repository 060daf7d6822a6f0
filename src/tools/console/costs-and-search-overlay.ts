import { AIR_PER_DOSE } from '../../sim/shared/hazards.ts';
import { EARLY, LATE, TERRAIN, type Terrain } from '../../station/terrain.ts';
import { overlap, widened, type TileArea } from '../../view/art/tile-area.ts';
import type { Pen } from '../../view/art/shapes.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';
import { shownBy, type ConsoleHost, type ShownMap, type ShownSearch } from './console-host.ts';

/** Below this zoom, in page pixels per tile, the cost labels are too small to read. */
const MIN_LABEL_PIXELS_PER_TILE = 13;

const INK = '#050914';

const COMPACT_NUMBER = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

export interface OverlayLayers {
  costs: boolean;
  sets: boolean;
  raw: boolean;
}

/** Draws the Paint tab's overlay: cell costs, the open and closed sets, and the raw route. */
export function paintCostsAndSearch(
  pen: Pen,
  chunk: TileArea,
  pixelsPerTile: number,
  host: ConsoleHost,
  layers: OverlayLayers,
): void {
  const { grid, station, shownSearch } = host;
  const shown = shownBy(host);
  // A cost label may extend a little outside its cell, so neighbouring cells are drawn too.
  const area = overlap(widened(chunk, 1), {
    left: 0,
    top: 0,
    right: shown.width,
    bottom: shown.height,
  });
  if (!area) return;
  const cells: Cell[] = [];
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++) {
      const id = shown.cellAt(x, y)!;
      const cost = grid.costAt(id);
      const terrain = station.terrainOn(id);
      if (cost < Infinity) cells.push({ id, x, y, cost, terrain, isDoseFree: host.isDoseFree });
    }
  }
  if (shownSearch && layers.sets) paintSets(pen, cells, shownSearch);
  if (shownSearch && layers.raw) paintRawRoute(pen, shown, shownSearch);
  if (layers.costs && pixelsPerTile >= MIN_LABEL_PIXELS_PER_TILE * devicePixelRatio)
    paintCosts(pen, cells, pixelsPerTile);
}

interface Cell {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly cost: number;
  readonly terrain: Terrain;
  readonly isDoseFree?: boolean;
}

/** Closed cells get a corner and open ones an outline. A fill would change the terrain's colour. */
function paintSets(pen: Pen, cells: readonly Cell[], { explored }: ShownSearch): void {
  pen.fillStyle = '#2f5dff';
  pen.strokeStyle = '#ffe27a';
  pen.lineWidth = 0.08;
  pen.beginPath();
  for (const { id, x, y } of cells) {
    if (explored.open.has(id)) pen.strokeRect(x + 0.05, y + 0.05, 0.9, 0.9);
    if (!explored.closed.has(id)) continue;
    pen.moveTo(x + 0.97, y + 0.97);
    pen.lineTo(x + 0.97, y + 0.62);
    pen.lineTo(x + 0.62, y + 0.97);
  }
  pen.fill();
}

function paintRawRoute(pen: Pen, shown: ShownMap, { plan }: ShownSearch): void {
  const centres = plan.route.map(({ cell }) => shown.centreOf(cell));
  pen.strokeStyle = pen.fillStyle = '#ff7ad9';
  pen.lineWidth = 0.06;
  pen.beginPath();
  // A ladder or lift jumps to another deck, so no line is drawn for that step.
  centres.forEach((centre, i) =>
    pen[i > 0 && distance(centre, centres[i - 1]) < 2 ? 'lineTo' : 'moveTo'](centre.x, centre.y),
  );
  pen.stroke();
  for (const { x, y } of centres) pen.fillRect(x - 0.12, y - 0.12, 0.24, 0.24);
}

/** A cost as it is drawn. It keeps its leading zero: at this size ".5" reads as 5. */
export function costLabel({ cost, terrain, isDoseFree }: Omit<Cell, 'id' | 'x' | 'y'>): string {
  const { hot } = TERRAIN[terrain];
  if (!hot || isDoseFree) return COMPACT_NUMBER.format(cost);
  const dosed = COMPACT_NUMBER.format(cost * (1 + AIR_PER_DOSE));
  return hot === (EARLY | LATE) ? dosed : `${COMPACT_NUMBER.format(cost)}–${dosed}`;
}

/** Low costs get a cool colour and high costs a warm one, so that they can be told at a glance. */
function tagColour({ cost, terrain }: Cell): string {
  if (TERRAIN[terrain].hot) return '#c8f55a';
  if (cost < 1) return '#a8f3ff';
  return cost < 4 ? '#ffffff' : '#ffc061';
}

/**
 * Draws each cost in a corner of its cell, because routes run through the centre. Every label but
 * plain floor's gets a dark background.
 */
function paintCosts(pen: Pen, cells: readonly Cell[], pixelsPerTile: number): void {
  // Browsers round tiny font sizes, so text is set in pixels and not in tiles.
  const toPixels = pen.getTransform();
  pen.resetTransform();
  pen.textBaseline = 'alphabetic';
  const tags = new Map<string, Tag>();
  let font = '';
  for (const cell of cells) {
    const kind = `${cell.cost} ${cell.terrain}`;
    if (!tags.has(kind)) tags.set(kind, tagFor(pen, costLabel(cell), pixelsPerTile));
    const tag = tags.get(kind)!;
    const { label, width, height, margin } = tag;
    if (tag.font !== font) pen.font = font = tag.font;
    const centre = toPixels.transformPoint({ x: cell.x + 0.5, y: cell.y + 0.5 });
    const left = Math.round(centre.x - 0.48 * pixelsPerTile);
    // It ends above the line of a route that runs along the row.
    const top = Math.round(
      centre.y - Math.max(0.48 * pixelsPerTile, height + 0.14 * pixelsPerTile),
    );
    pen.fillStyle = INK;
    if (cell.cost !== 1 || cell.terrain !== 'plating') {
      pen.fillRect(left, top, width, height);
      pen.fillStyle = tagColour(cell);
    }
    pen.fillText(label, left + margin, top + height - margin, width - 2 * margin);
  }
}

/** A measured cost label. Its sizes are in canvas pixels. */
interface Tag {
  readonly label: string;
  readonly font: string;
  readonly width: number;
  readonly height: number;
  readonly margin: number;
}

/** A long label uses a smaller font, so that it does not touch the next cell's. */
function tagFor(pen: Pen, label: string, pixelsPerTile: number): Tag {
  const [least, share] = label.length > 1 ? [10, 0.4] : [11, 0.45];
  const size = Math.round(Math.max(least * devicePixelRatio, share * pixelsPerTile));
  const margin = Math.round(size / 10);
  const font = `600 ${size}px Oxanium`;
  pen.save();
  pen.font = font;
  const width = Math.min(0.9 * pixelsPerTile, pen.measureText(label).width + 2 * margin);
  pen.restore();
  return {
    label,
    font,
    width: Math.ceil(width),
    height: Math.round(0.72 * size) + 2 * margin,
    margin,
  };
}
