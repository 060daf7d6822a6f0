import { Grid, type Graph, type Point } from '../../../pathfinding/index.ts';
import { smoothUnchecked } from '../../../pathfinding/internal.ts';
import { PALETTE } from '../../../view/art/palette.ts';
import { HANDLING } from '../../../view/shared/motion/speed-profile.ts';
import type { Opening } from '../answers/fewest-openings.ts';
import { INK, type OverlayPen, type Stroke } from './overlay-pen.ts';

export const RAW: Stroke = { colour: '#ff7ad9', width: 2, dashes: [3, 3] };
export const BEST: Stroke = { colour: PALETTE.you, width: 3.5 };
export const ALTERNATIVE: Stroke = { colour: '#ffffff', width: 3, dashes: [8, 5] };

/** Draws a route through its cells' centres. The line is broken where the route changes deck. */
export function paintRoute(
  overlay: OverlayPen,
  map: Grid | Graph,
  cells: readonly number[],
  style: Stroke,
): void {
  const points = cells.map((cell) => ({
    ...overlay.shown.centreOf(cell),
    deck: map instanceof Grid ? map.position(cell).deck : 0,
  }));
  overlay.lines(style, byDeck(points));
}

/** The line that a body of the chosen radius would follow. */
export function smoothed(map: Grid | Graph, cells: readonly number[]): Point[] | undefined {
  if (!(map instanceof Grid) || !HANDLING.smoothing) return undefined;
  return smoothUnchecked(map, cells, HANDLING.radius).map(({ x, y, deck = 0 }) => ({
    x,
    y: y + deck * map.height,
    deck,
  }));
}

/**
 * Runs `paint` with the pen shifted so that `y` counts rows from the top of the first deck,
 * whichever deck is shown.
 */
export function inStackedRows(overlay: OverlayPen, paint: () => void): void {
  overlay.pen.save();
  overlay.pen.translate(0, overlay.shown.centreOf(0).y - 0.5);
  paint();
  overlay.pen.restore();
}

export function byDeck(points: readonly Point[]): Point[][] {
  const legs: Point[][] = [];
  points.forEach((point, i) => {
    if (i === 0 || point.deck !== points[i - 1].deck) legs.push([]);
    legs[legs.length - 1].push(point);
  });
  return legs;
}

/** A lettered disc. On a graph it stands beside the node, which has a name of its own. */
export function paintMarker(
  overlay: OverlayPen,
  cell: number,
  letter: string,
  colour: string,
  isGraph: boolean,
): void {
  const { x, y } = overlay.shown.centreOf(cell);
  const at = isGraph ? { x: x - 0.5, y: y - 0.5 } : { x, y };
  overlay.disc(at, 10 / overlay.zoom, colour, { colour: INK, width: 2 });
  overlay.text(letter, at, 13, INK);
}

export function paintBox(overlay: OverlayPen, cell: number, style: Stroke): void {
  const { x, y } = overlay.shown.centreOf(cell);
  const half = Math.max(0.52, 5 / overlay.zoom);
  overlay.stroke(style, (pen) => pen.rect(x - half, y - half, 2 * half, 2 * half));
}

export function paintOpenings(
  overlay: OverlayPen,
  openings: readonly Opening[],
  isCross: boolean,
): void {
  // Large enough to show from under the start or the goal.
  const half = Math.max(0.42, 11 / overlay.zoom);
  overlay.stroke({ colour: isCross ? PALETTE.danger : PALETTE.power, width: 3.5 }, (pen) => {
    for (const [cell] of openings) {
      const { x, y } = overlay.shown.centreOf(cell);
      for (const side of isCross ? [-half, half] : []) {
        pen.moveTo(x - half, y - side);
        pen.lineTo(x + half, y + side);
      }
      if (isCross) continue;
      pen.moveTo(x + 1.4 * half, y);
      pen.arc(x, y, 1.4 * half, 0, 2 * Math.PI);
    }
  });
}
