import type { Theme } from '../../../station/theme.ts';
import { ROOM_STYLES } from './room-styles.ts';
import { FINISHES, type Finish } from './decoration/floor-finishes.ts';
import { THEME_COLOURS } from './theme-colours.ts';
import {
  ALL_SIDES,
  hasCorner,
  hasSide,
  joins,
  neighbours,
  SIDES,
  touchesCorner,
  type Neighbours,
} from './neighbours.ts';
import { roomHolds } from '../../../station/room.ts';
import { variantAt } from '../noise.ts';
import { TERRAIN_COLOUR } from '../palette.ts';
import { box, line, turned, type Pen } from '../shapes.ts';
import { VACUUM, type ChunkTiles } from './chunk-tiles.ts';
import { paintBand } from './rounded-tiles.ts';
import type { TileStamp } from './tile-stamps.ts';

/** No two batches of plates are quite the same shade. */
const BATCHES = ['#00000000', '#fff6e80c', '#3a20100a'];

/** Lays whatever deck a tile has, including what shows round the corners of a wall. */
export function paintFloor(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  const { theme } = chunk;
  if (chunk.hasDeck(x, y)) {
    const room = chunk.roomAt(x, y);
    // A room's border is closed across its doorways. A passage's runs on up to them.
    const within = neighbours(
      x,
      y,
      (nx, ny) => chunk.hasDeck(nx, ny) && (!room || roomHolds(room, nx, ny)),
    );
    stamp(
      x,
      y,
      paintPlate,
      ROOM_STYLES[room?.kind ?? 'passage'].finish,
      variantAt(x, y, BATCHES.length),
    );
    if (within !== 0xff) stamp(x, y, paintBorder, theme, joins(within));
    const brink = chunk.around(x, y, ...VACUUM) & ALL_SIDES;
    if (brink) stamp(x, y, paintKerb, brink);
  } else if (chunk.terrainAt(x, y) === 'wall') {
    const deck = neighbours(x, y, chunk.hasDeck);
    const outside = neighbours(x, y, chunk.isOutside);
    let corners = 0;
    for (const n of SIDES) {
      if (touchesCorner(deck, n) && !touchesCorner(outside, n)) corners |= 2 << (2 * n);
    }
    if (corners) stamp(x, y, paintFooting, theme, corners);
  }
}

/** Every floor is baked as it looks when lit. The dark is laid over it. */
function paintPlate(pen: Pen, finish: Finish, batch: number): void {
  const colour = TERRAIN_COLOUR.plating;
  box(pen, colour, 0, 0, 1, 1);
  box(pen, '#3a241c54', 0, 0, 1, 1);
  box(pen, colour, 0.014, 0.014, 0.972, 0.972, 0.05);
  box(pen, BATCHES[batch], 0, 0, 1, 1);
  line(pen, '#fff6e822', 0.022, [0.035, 0.93, 0.035, 0.035, 0.93, 0.035]);
  FINISHES[finish].press(pen, batch);
}

function paintBorder(pen: Pen, theme: Theme, joined: Neighbours): void {
  paintBand(
    pen,
    { colour: `${THEME_COLOURS[theme].trim}58`, inset: 0.17, radius: 0.22 },
    0.06,
    joined,
  );
}

/** It lies in the wall's own shade, whatever the floor beside it. */
function paintFooting(pen: Pen, theme: Theme, corners: Neighbours): void {
  for (const corner of SIDES) {
    if (hasCorner(corners, corner))
      turned(pen, corner, () => box(pen, THEME_COLOURS[theme].wall[3], 0.5, 0, 0.5, 0.5));
  }
}

function paintKerb(pen: Pen, brink: Neighbours): void {
  for (const side of SIDES.filter((side) => hasSide(brink, side))) {
    turned(pen, side, () => {
      box(pen, '#1a2135', 0, 0, 1, 0.12);
      for (let x = 0.05; x < 1; x += 0.25) box(pen, '#aab4c9', x, 0.03, 0.15, 0.06);
    });
  }
}
