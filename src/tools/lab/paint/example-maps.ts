import { formatCost } from '../../../ui/dom.ts';
import type { LabMap } from '../maps/lab-map.ts';
import type { GraphData, GridData } from '../maps/map-data.ts';
import { barb, toward, type Colour, type OverlayPen } from './overlay-pen.ts';

/** In tiles. */
export const NODE_RADIUS = 0.5;

const FLOOR: Colour = [58, 68, 96, 255];
const DEAR: Colour = [104, 74, 150, 255];
const WALL: Colour = [14, 18, 32, 255];

/** A grid that is not on the stage. */
export function paintGrid(sketch: OverlayPen, { costs }: GridData): void {
  sketch.tint((cell) => (costs[cell] === Infinity ? WALL : costs[cell] > 1 ? DEAR : FLOOR));
  if (sketch.zoom < 16) return;
  sketch.stroke({ colour: '#0b1224', width: 0.5 }, (pen) =>
    sketch.eachCell((_, x, y) => pen.rect(x, y, 1, 1)),
  );
}

/** Over the search, whose fills would hide dear ground. */
export function paintPrices(sketch: OverlayPen, { costs }: GridData): void {
  if (sketch.zoom < 24) return;
  sketch.eachCell((cell, x, y) => {
    if (costs[cell] === Infinity) sketch.text('#', { x: x + 0.5, y: y + 0.5 }, 14, '#4a5880');
    else if (costs[cell] !== 1)
      sketch.text(
        `×${formatCost(costs[cell])}`,
        { x: x + 0.72, y: y + 0.8 },
        Math.max(10, sketch.zoom / 4),
        '#e6d4ff',
      );
  });
}

/** Each edge keeps to its own right, with its weight beside it. */
export function paintEdges(sketch: OverlayPen, { edges }: GraphData): void {
  for (const [from, to, weight] of edges) {
    const [a, b] = [sketch.shown.centreOf(from), sketch.shown.centreOf(to)];
    const [tail, tip] = [toward(a, b, 0.6, 0.16), toward(b, a, 0.6, -0.16)];
    sketch.lines({ colour: '#8f9fc6', width: 1.5 }, [[tail, tip], barb(tail, tip, 0.18)]);
    const middle = toward(a, b, Math.hypot(b.x - a.x, b.y - a.y) / 2, 0.46);
    sketch.text(String(weight), middle, Math.max(10, 0.27 * sketch.zoom));
  }
}

/** Over the lines of routes, which run from centre to centre. */
export function paintNames(
  sketch: OverlayPen,
  { size, edges }: GraphData,
  { firstName = 0 }: LabMap,
): void {
  for (let node = 0; node < size; node++) {
    const centre = sketch.shown.centreOf(node);
    const { x, y } = centre;
    const rim = { colour: '#8f9fc6', width: 1 };
    const isWall = !edges.some(([from, to]) => node === from || node === to);
    if (isWall) sketch.stroke(rim, (pen) => pen.rect(x - 0.5, y - 0.5, 1, 1));
    else sketch.disc(centre, 0.6 * NODE_RADIUS, '#1b2745', rim);
    sketch.text(String(node + firstName), centre, Math.max(10, 0.32 * sketch.zoom));
  }
}
