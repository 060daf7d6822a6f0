import type { RoomKind } from '../../../station/room.ts';
import type { Theme } from '../../../station/theme.ts';
import { hash, variantAt } from '../noise.ts';
import { box, fade, line, polygon, turned, type Pen } from '../shapes.ts';
import { ROOM_STYLES } from './room-styles.ts';
import { lampOn, paintLamp } from './lamps.ts';
import { THEME_COLOURS } from './theme-colours.ts';
import { EAST_WEST, hasSide, NORTH_SOUTH, SIDES, stepTo, type Neighbours } from './neighbours.ts';
import type { ChunkTiles } from './chunk-tiles.ts';
import type { TileStamp } from './tile-stamps.ts';

const FITTINGS = ['conduit', 'window', 'vent', 'window', 'window'] as const;

/** `run` holds the sides on which the wall goes on, and `outside` those that face open space. */
export function paintWallDetails(
  stamp: TileStamp,
  chunk: ChunkTiles,
  x: number,
  y: number,
  run: Neighbours,
  outside: Neighbours,
): void {
  const lamp = lampOn(chunk, x, y);
  if (lamp) return stamp(x, y, paintLamp, lamp.side, chunk.isAlwaysLit(lamp.faces.x, lamp.faces.y));
  if (run !== EAST_WEST && run !== NORTH_SOUTH) return;
  const fitting = FITTINGS[variantAt(x, y, FITTINGS.length)];
  // Never two in a row.
  if ((x + y) % 2 === 0 && hash(x, y, 22) < 0.8) {
    for (const side of SIDES) {
      const [dx, dy] = stepTo(side);
      const room = chunk.hasDeck(x + dx, y + dy) && chunk.roomAt(x + dx, y + dy);
      if (room) return stamp(x, y, paintHanging, room.kind, side);
    }
  }
  const outer = SIDES.find((side) => hasSide(outside, side) && !hasSide(outside, side + 2));
  if (fitting === 'window' && outer !== undefined) stamp(x, y, paintWindow, chunk.theme, outer);
  else if (!outside)
    stamp(x, y, paintServices, chunk.theme, run === EAST_WEST ? 0 : 1, fitting === 'vent');
}

function paintHanging(pen: Pen, kind: RoomKind, side: number): void {
  // Dimmed, so that it stays part of the wall.
  pen.globalAlpha = 0.8;
  turned(pen, side, () => ROOM_STYLES[kind].hanging(pen));
}

function paintWindow(pen: Pen, theme: Theme, outerSide: number): void {
  const { wall, glass } = THEME_COLOURS[theme];
  turned(pen, outerSide, () => {
    box(pen, wall[2], 0.1, 0.36, 0.8, 0.4, 0.15);
    box(pen, fade(pen, 0, 0.4, 0, 0.72, [wall[0], glass]), 0.135, 0.395, 0.73, 0.33, 0.12);
    polygon(pen, '#cfe4ff48', [0.36, 0.395, 0.5, 0.395, 0.38, 0.725, 0.24, 0.725]);
    polygon(pen, '#cfe4ff30', [0.55, 0.395, 0.59, 0.395, 0.47, 0.725, 0.43, 0.725]);
  });
}

function paintServices(pen: Pen, theme: Theme, quarters: number, isVent: boolean): void {
  const { wall } = THEME_COLOURS[theme];
  turned(pen, quarters, () => {
    if (isVent)
      for (let x = 0.22; x < 0.8; x += 0.125) box(pen, wall[0], x, 0.32, 0.06, 0.29, 0.03);
    else for (const y of [0.4, 0.54]) line(pen, wall[4], 0.06, [0.16, y, 0.84, y]);
  });
}
