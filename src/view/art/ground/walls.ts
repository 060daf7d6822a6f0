import type { Theme } from '../../../station/theme.ts';
import { THEME_COLOURS } from './theme-colours.ts';
import {
  ALL_SIDES,
  hasSide,
  joins,
  neighbours,
  SIDES,
  touchesCorner,
  type Neighbours,
} from './neighbours.ts';
import { box, disc, turned, type Pen } from '../shapes.ts';
import type { ChunkTiles } from './chunk-tiles.ts';
import { coated, paintRoundedShapes, type ShapeLayer } from './rounded-tiles.ts';
import type { TileStamp } from './tile-stamps.ts';
import { paintWallDetails } from './wall-details.ts';

/** The pale skin that outlines the station against space. */
const ARMOUR: readonly ShapeLayer[] = [
  { inset: 0, radius: 1 },
  { inset: 0.02, radius: 1 },
  { inset: 0.05, radius: 1, lift: 0.03 },
  { inset: 0.08, radius: 1, lift: 0.015 },
];

const WALL: readonly ShapeLayer[] = [
  { inset: 0, radius: 0.3 },
  { inset: 0.03, radius: 0.27 },
  { inset: 0.095, radius: 0.24, lift: 0.06 },
  { inset: 0.115, radius: 0.22, lift: 0.04 },
  { inset: 0.26, radius: 0.12, lift: 0.02 },
  { inset: 0.27, radius: 0.12, lift: 0.04 },
];

export function stampWall(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  const { theme } = chunk;
  const walls = chunk.around(x, y, 'wall');
  const outside = neighbours(x, y, chunk.isOutside);
  // A corner tile matters only where the wall has to bend round it.
  const armoured = outside & (ALL_SIDES | joins(walls | ~ALL_SIDES));
  stamp(x, y, paintHull, theme, joins(walls), outside, armoured);
  paintWallDetails(stamp, chunk, x, y, walls & ALL_SIDES, outside & ALL_SIDES);
}

function paintHull(
  pen: Pen,
  theme: Theme,
  joined: Neighbours,
  outside: Neighbours,
  armoured: Neighbours,
): void {
  pen.save();
  if (outside) paintArmour(pen, theme, outside);
  pen.restore();
  paintWall(pen, theme, joined, armoured);
}

function paintArmour(pen: Pen, theme: Theme, outside: Neighbours): void {
  const joined = joins(~outside & 0xff);
  // Without the clip, armour would peep round the wall's indoor corners.
  pen.beginPath();
  for (const n of SIDES) {
    if (touchesCorner(outside, n)) turned(pen, n, () => pen.rect(0.5, 0, 0.5, 0.5));
  }
  pen.clip();
  paintRoundedShapes(pen, coated(ARMOUR, THEME_COLOURS[theme].armour), joined);
  for (const side of SIDES) {
    if (hasSide(joined, side) || !hasSide(joined, side + 1) || !hasSide(joined, side + 3)) continue;
    turned(pen, side, () => {
      box(pen, '#2a3350a0', 0.485, 0.02, 0.03, 0.2);
      for (const x of [0.39, 0.61]) disc(pen, '#2a335080', x, 0.11, 0.018);
    });
  }
}

function paintWall(pen: Pen, theme: Theme, joined: Neighbours, outside: Neighbours): void {
  paintRoundedShapes(pen, coated(WALL, THEME_COLOURS[theme].wall), joined, outside);
  // Panel seams cross every join, but only where there is wall to cut.
  for (const side of SIDES.filter((side) => hasSide(joined, side))) {
    const from = hasSide(outside, side + 3) ? 0.22 : 0.04;
    const to = hasSide(outside, side + 1) ? 0.78 : 0.96;
    turned(pen, side, () => box(pen, '#0e132466', from, 0, to - from, 0.014));
  }
}
