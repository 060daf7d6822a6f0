import type { Point, SteppedSearch } from '../../../pathfinding/index.ts';
import { inspectSearch, NONE } from '../../../pathfinding/internal.ts';
import { formatCost } from '../../../ui/dom.ts';
import { distance } from '../../../view/shared/motion/speed-profile.ts';
import { NODE_RADIUS } from './example-maps.ts';
import { barb, toward, type Colour, type OverlayPen } from './overlay-pen.ts';

/** The least zoom for each kind of mark, in page pixels a tile. */
const LEGIBLE = { outlines: 6, arrows: 11, figures: 26 };

export const CLOSED: Colour = [47, 93, 255, 120];
const OPEN: Colour = [255, 240, 170, 255];
const OPEN_RIM = { colour: '#ffe27a', width: 2 };

/** Lighter with distance, and in bands like contours, so that it reads without its hues. */
const HEAT = Array.from({ length: 16 }, (_, band): Colour => {
  const share = band / 15;
  return [
    30 + 225 * share ** 0.8,
    30 + 140 * share ** 2,
    170 - 110 * share ** 1.5,
    band % 2 ? 190 : 165,
  ];
});

interface SearchLayers {
  readonly heat: boolean;
  readonly arrows: boolean;
  readonly algorithm: string;
}

/** A search's state by cell. With a turn penalty, a cell is closed once any of its nodes is. */
export class SearchSnapshot {
  /** Each cell's cheapest node, plus one. */
  private readonly best: Int32Array;
  private farthest = 0;
  open = 0;

  constructor(
    private readonly search: SteppedSearch,
    size: number,
  ) {
    const state = inspectSearch(search);
    const { tree } = state;
    const { costs, settled } = tree;
    this.best = new Int32Array(size);
    for (const node of tree.reached()) {
      const cell = state.cellOf(node);
      const rival = this.best[cell] - 1;
      const lead =
        rival === NONE ? 1 : settled[node] - settled[rival] || costs[rival] - costs[node];
      if (lead > 0) this.best[cell] = node + 1;
      if (settled[node]) this.farthest = Math.max(this.farthest, costs[node]);
      else this.open++;
    }
  }

  paint(sketch: OverlayPen, isGraph: boolean, { heat, arrows, algorithm }: SearchLayers): void {
    const isJumping = algorithm === 'jump-points';
    const { best } = this;
    const state = inspectSearch(this.search);
    const { shown, zoom } = sketch;
    const { costs, parents, settled } = state.tree;
    const fillOf = (cell: number): Colour | undefined => {
      const node = best[cell] - 1;
      if (node === NONE) return undefined;
      if (!settled[node]) return zoom < LEGIBLE.outlines ? OPEN : undefined;
      return heat ? HEAT[Math.floor((15 * costs[node]) / (this.farthest || 1))] : CLOSED;
    };
    const reached: [cell: number, node: number, centre: Point][] = [];
    const note = (cell: number): void => {
      if (best[cell] > 0) reached.push([cell, best[cell] - 1, shown.centreOf(cell)]);
    };
    if (isGraph) best.forEach((_, cell) => note(cell));
    else sketch.tint(fillOf);
    if (!isGraph && zoom >= LEGIBLE.outlines) sketch.eachCell(note);

    if (isGraph) {
      for (const [cell, , centre] of reached) {
        const fill = fillOf(cell)?.slice(0, 3).join();
        const rim = fill ? { colour: '#0000', width: 0 } : OPEN_RIM;
        sketch.disc(centre, NODE_RADIUS, fill ? `rgb(${fill})` : '#0000', rim);
      }
    } else {
      sketch.stroke({ ...OPEN_RIM, width: Math.min(2, zoom / 10) }, (pen) => {
        for (const [, node, { x, y }] of reached)
          if (!settled[node]) pen.rect(x - 0.4, y - 0.4, 0.8, 0.8);
      });
    }
    if (arrows && zoom >= LEGIBLE.arrows) {
      const lines = reached.flatMap(([, node, centre]) => {
        if (parents[node] === NONE) return [];
        const parent = shown.centreOf(state.cellOf(parents[node]));
        const gap = distance(centre, parent);
        const isLong = isGraph || (gap > 1.5 && isJumping);
        const tip = toward(centre, parent, isLong ? gap - 0.55 : 0.45);
        return [[centre, tip], barb(centre, tip, 0.2)];
      });
      sketch.lines({ colour: '#e9f0ff', width: 1, dashes: isGraph ? [2, 3] : [] }, lines);
    }
    if (isGraph || zoom >= LEGIBLE.figures) {
      const offset = isGraph ? { x: 0.62, y: -0.6 } : { x: -0.22, y: -0.3 };
      for (const [, node, { x, y }] of reached) {
        const figure = formatCost(Number(costs[node].toFixed(costs[node] < 100 ? 1 : 0)));
        const at = { x: x + offset.x, y: y + offset.y };
        sketch.text(
          figure,
          at,
          Math.min(18, Math.max(10, 0.27 * zoom)),
          isGraph ? '#ffe27a' : '#fff',
        );
      }
    }
  }
}
