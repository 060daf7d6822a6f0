import { TERRAIN, TERRAINS } from '../../../station/terrain.ts';
import {
  ALL_SIDES,
  hasCorner,
  hasSide,
  joins,
  onlySide,
  SIDES,
  type Neighbours,
} from './neighbours.ts';
import { box, disc, fade, ring, turned, type Pen } from '../shapes.ts';
import type { ChunkTiles } from './chunk-tiles.ts';
import { paintRoundedShapes, type RoundedShape } from './rounded-tiles.ts';
import type { TileStamp } from './tile-stamps.ts';

const FLOORS = TERRAINS.filter((name) => name !== 'tube' && TERRAIN[name].cost < Infinity);

/** Glass is brightest at its rim and clearest in the middle, so layers darken inward. */
const GLASS: readonly RoundedShape[] = [
  { colour: '#4fd8f514', inset: 0.02, radius: 1 },
  { colour: '#4fd8f524', inset: 0.08, radius: 1 },
  { colour: '#7fe6f8c8', inset: 0.13, radius: 1 },
  { colour: '#1c7f9fd0', inset: 0.16, radius: 1 },
  { colour: '#c9f7ff90', inset: 0.23, radius: 1, lift: 0.02 },
  { colour: '#16627f', inset: 0.245, radius: 1, lift: -0.015 },
  { colour: '#11506c', inset: 0.32, radius: 1, lift: -0.02 },
  { colour: '#0e425d', inset: 0.39, radius: 1, lift: -0.02 },
];

export function stampTube(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  const tubes = chunk.around(x, y, 'tube');
  let mouths = chunk.around(x, y, ...FLOORS) & ALL_SIDES;
  // Indoors there is deck on every side, so a tube opens only straight ahead of its end.
  if (chunk.hasDeck(x, y)) {
    const links = SIDES.filter((side) => hasSide(tubes, side));
    if (links.length > 0) mouths &= links.length === 1 ? onlySide(links[0] + 2) : 0;
  }
  stamp(x, y, paintTube, joins(tubes), mouths);
}

function paintTube(pen: Pen, tubes: Neighbours, mouths: Neighbours): void {
  const joined = tubes | mouths;
  paintRoundedShapes(pen, GLASS, joined);
  for (const side of SIDES) {
    // Where tubes lie side by side they make one wide chamber, and its ribs span it.
    const from = hasCorner(tubes, side + 3) ? 0 : 0.08;
    const to = hasCorner(tubes, side) ? 1 : 0.92;
    turned(pen, side, () => {
      if (hasSide(mouths, side)) paintMouth(pen);
      else if (hasSide(tubes, side)) paintHalfRib(pen, from, to);
    });
  }
  if ((joined & ~ALL_SIDES) === 0 && SIDES.filter((side) => hasSide(joined, side)).length > 2) {
    ring(pen, '#8feeff60', 0.03, 0.5, 0.5, 0.13);
    disc(pen, '#8feeff90', 0.5, 0.5, 0.04);
  }
}

/** The neighbour paints the other half. */
function paintHalfRib(pen: Pen, from: number, to: number): void {
  box(pen, '#b9ecf858', from, 0, to - from, 0.035);
  for (const x of [from, to - 0.13].filter((_, end) => (end ? to < 1 : from > 0))) {
    box(pen, '#1a2740', x - 0.015, -0.09, 0.16, 0.18, 0.04);
    box(pen, '#b4c3dc', x, -0.07, 0.13, 0.14, 0.03);
  }
}

function paintMouth(pen: Pen): void {
  box(pen, '#141c30', 0.03, 0, 0.94, 0.2, 0.06);
  box(pen, fade(pen, 0, 0, 1, 0, ['#66759a', '#dbe5f5', '#66759a']), 0.05, 0.02, 0.9, 0.16, 0.05);
  box(pen, '#12506c', 0.19, 0.05, 0.62, 0.1, 0.04);
  box(pen, '#8ff0ff', 0.22, 0.075, 0.56, 0.05, 0.025);
}
