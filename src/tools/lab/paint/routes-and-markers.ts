import { Grid, type Graph, type Point } from '../../../pathfinding/index.ts';
import { smoothUnchecked } from '../../../pathfinding/internal.ts';
import { PALETTE } from '../../../view/art/palette.ts';
import { HANDLING } from '../../../view/shared/motion/speed-profile.ts';
import type { Opening } from '../answers/fewest-openings.ts';
import { INK, type OverlayPen, type Stroke } from './overlay-pen.ts';

export const RAW: Stroke = { colour: '#ff7ad9', width: 2, dashes: [3, 3] };
export const BEST: Stroke = { colour: PALETTE.you, width: 3.5 };
export const RIVAL: Stroke = { colour: '#ffffff', width: 3, dashes: [8, 5] };

/** Through the cells' centres. A ride between decks is no line on either. */
export function paintRoute(
  sketch: OverlayPen,
  map: Grid | Graph,
  cells: readonly number[],
  style: Stroke,
): void {
  const points = cells.map((cell) => ({
    ...sketch.shown.centreOf(cell),
    deck: map instanceof Grid ? map.position(cell).deck : 0,
  }));
  sketch.lines(style, byDeck(points));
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

/** For points whose `y` counts rows from the top of the first deck, whichever deck is on the stage. */
export function inStackedRows(sketch: OverlayPen, paint: () => void): void {
  sketch.pen.save();
  sketch.pen.translate(0, sketch.shown.centreOf(0).y - 0.5);
  paint();
  sketch.pen.restore();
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
  sketch: OverlayPen,
  cell: number,
  letter: string,
  colour: string,
  isGraph: boolean,
): void {
  const { x, y } = sketch.shown.centreOf(cell);
  const at = isGraph ? { x: x - 0.5, y: y - 0.5 } : { x, y };
  sketch.disc(at, 10 / sketch.zoom, colour, { colour: INK, width: 2 });
  sketch.text(letter, at, 13, INK);
}

export function paintBox(sketch: OverlayPen, cell: number, style: Stroke): void {
  const { x, y } = sketch.shown.centreOf(cell);
  const half = Math.max(0.52, 5 / sketch.zoom);
  sketch.stroke(style, (pen) => pen.rect(x - half, y - half, 2 * half, 2 * half));
}

export function paintOpenings(
  sketch: OverlayPen,
  openings: readonly Opening[],
  isCross: boolean,
): void {
  // Large enough to show from under the start or the goal.
  const half = Math.max(0.42, 11 / sketch.zoom);
  sketch.stroke({ colour: isCross ? PALETTE.danger : PALETTE.power, width: 3.5 }, (pen) => {
    for (const [cell] of openings) {
      const { x, y } = sketch.shown.centreOf(cell);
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
