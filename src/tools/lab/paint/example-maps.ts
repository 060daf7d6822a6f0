import { formatCost } from '../../../ui/dom.ts';
import type { LabMap } from '../maps/lab-map.ts';
import type { GraphData, GridData } from '../maps/map-data.ts';
import { barb, toward, type Colour, type OverlayPen } from './overlay-pen.ts';

/** In tiles. */
export const NODE_RADIUS = 0.5;

const FLOOR: Colour = [58, 68, 96, 255];
const COSTLY: Colour = [104, 74, 150, 255];
const WALL: Colour = [14, 18, 32, 255];

/** Draws a grid that the stage does not show: an example or a failure report. */
export function paintGrid(overlay: OverlayPen, { costs }: GridData): void {
  overlay.tint((cell) => (costs[cell] === Infinity ? WALL : costs[cell] > 1 ? COSTLY : FLOOR));
  if (overlay.zoom < 16) return;
  overlay.stroke({ colour: '#0b1224', width: 0.5 }, (pen) =>
    overlay.eachCell((_, x, y) => pen.rect(x, y, 1, 1)),
  );
}

/**
 * Draws the cell costs. Call it after the search is drawn, whose fills would hide which cells cost
 * more.
 */
export function paintPrices(overlay: OverlayPen, { costs }: GridData): void {
  if (overlay.zoom < 24) return;
  overlay.eachCell((cell, x, y) => {
    if (costs[cell] === Infinity) overlay.text('#', { x: x + 0.5, y: y + 0.5 }, 14, '#4a5880');
    else if (costs[cell] !== 1)
      overlay.text(
        `×${formatCost(costs[cell])}`,
        { x: x + 0.72, y: y + 0.8 },
        Math.max(10, overlay.zoom / 4),
        '#e6d4ff',
      );
  });
}

/**
 * Draws each edge as an arrow with its weight, offset to its right so that opposite edges do not
 * overlap.
 */
export function paintEdges(overlay: OverlayPen, { edges }: GraphData): void {
  for (const [from, to, weight] of edges) {
    const [a, b] = [overlay.shown.centreOf(from), overlay.shown.centreOf(to)];
    const [tail, tip] = [toward(a, b, 0.6, 0.16), toward(b, a, 0.6, -0.16)];
    overlay.lines({ colour: '#8f9fc6', width: 1.5 }, [[tail, tip], barb(tail, tip, 0.18)]);
    // Long edges cross at their middles, so there the weight keeps near the tail.
    const place = toward(a, b, Math.min(1.5, Math.hypot(b.x - a.x, b.y - a.y) / 2), 0.42);
    overlay.text(String(weight), place, Math.max(10, 0.27 * overlay.zoom));
  }
}

/**
 * Draws the nodes and their names. Call it after the routes, whose lines run through the nodes'
 * centres.
 */
export function paintNames(
  overlay: OverlayPen,
  { size }: GraphData,
  { firstName = 0, wallNodes = [] }: LabMap,
): void {
  for (let node = 0; node < size; node++) {
    const centre = overlay.shown.centreOf(node);
    const { x, y } = centre;
    const rim = { colour: '#8f9fc6', width: 1 };
    if (wallNodes.includes(node)) overlay.stroke(rim, (pen) => pen.rect(x - 0.5, y - 0.5, 1, 1));
    else overlay.disc(centre, 0.6 * NODE_RADIUS, '#1b2745', rim);
    overlay.text(String(node + firstName), centre, Math.max(10, 0.32 * overlay.zoom));
  }
}
