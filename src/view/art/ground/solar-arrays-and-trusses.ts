import type { Theme } from '../../../station/theme.ts';
import { THEME_COLOURS } from './theme-colours.ts';
import {
  ALL_SIDES,
  EAST_WEST,
  hasSide,
  joins,
  NORTH_SOUTH,
  SIDES,
  type Neighbours,
} from './neighbours.ts';
import { dice, variantAt } from '../noise.ts';
import { box, disc, line, polygon, turned, type Pen } from '../shapes.ts';
import type { ChunkTiles } from './chunk-tiles.ts';
import { coated, paintRoundedShapes, type ShapeLayer } from './rounded-tiles.ts';
import type { TileStamp } from './tile-stamps.ts';

const FRAME: readonly ShapeLayer[] = [
  { inset: 0, radius: 0.09 },
  { inset: 0.04, radius: 0.05 },
];

export function stampSolarArray(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  stamp(x, y, paintSolarArray, chunk.theme, joins(chunk.around(x, y, 'solar')), variantAt(x, y, 3));
}

export function stampTruss(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  const girders = chunk.around(x, y, 'truss') & ALL_SIDES;
  let anchors = chunk.around(x, y, 'wall', 'solar', 'tube') & ALL_SIDES;
  // A girder that runs along a wall is not bolted to it at every tile.
  if (girders === EAST_WEST || girders === NORTH_SOUTH) anchors = 0;
  stamp(x, y, paintTruss, chunk.theme, girders | anchors);
}

function paintSolarArray(pen: Pen, theme: Theme, joined: Neighbours, variant: number): void {
  const { armour, solarCell } = THEME_COLOURS[theme];
  paintRoundedShapes(pen, coated(FRAME, [armour[3], armour[0]]), joined);
  const roll = dice(variant);
  const [top, right, bottom, left] = SIDES.map((side) => (hasSide(joined, side) ? 0.015 : 0.06));
  const width = (1 - left - right) / 3;
  const height = (1 - top - bottom) / 3;
  for (let i = 0; i < 9; i++) {
    const x = left + (i % 3) * width + 0.015;
    const y = top + Math.floor(i / 3) * height + 0.015;
    pen.globalAlpha = roll(0.65, 1);
    box(pen, solarCell, x, y, width - 0.03, height - 0.03);
    polygon(pen, '#b8d4ff20', [x, y, x + width - 0.03, y, x, y + height - 0.03]);
  }
}

function paintTruss(pen: Pen, theme: Theme, joined: Neighbours): void {
  const { armour, wall } = THEME_COLOURS[theme];
  const [girder, brace] = [wall[2], wall[4]];
  for (const side of SIDES.filter((side) => hasSide(joined, side))) {
    turned(pen, side, () => {
      line(pen, brace, 0.045, [0.32, 0, 0.68, 0.25, 0.32, 0.5]);
      line(pen, brace, 0.045, [0.68, 0, 0.32, 0.25, 0.68, 0.5]);
      for (const x of [0.28, 0.66]) box(pen, girder, x, 0, 0.06, 0.5);
      box(pen, girder, 0.28, 0, 0.44, 0.025);
    });
  }
  if (joined === EAST_WEST || joined === NORTH_SOUTH) return;
  box(pen, girder, 0.24, 0.24, 0.52, 0.52, 0.1);
  box(pen, wall[5], 0.3, 0.3, 0.4, 0.4, 0.06);
  disc(pen, armour[3], 0.5, 0.5, 0.08);
}
