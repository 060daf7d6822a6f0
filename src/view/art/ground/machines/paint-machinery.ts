import type { Theme } from '../../../../station/theme.ts';
import { THEME_COLOURS } from '../theme-colours.ts';
import { joins, type Neighbours } from '../neighbours.ts';
import { variantAt } from '../../noise.ts';
import type { Pen } from '../../shapes.ts';
import { ROOM_STYLES, type RoomStyle } from '../room-styles.ts';
import type { ChunkTiles } from '../chunk-tiles.ts';
import { coated, paintRoundedShapes, type ShapeLayer } from '../rounded-tiles.ts';
import type { TileStamp } from '../tile-stamps.ts';

/** Every machine stands on the same dark, raised base, which tells the player that it is solid. */
const PLINTH: readonly ShapeLayer[] = [
  { inset: 0.02, radius: 0.17 },
  { inset: 0.07, radius: 0.14, lift: 0.03 },
  { inset: 0.085, radius: 0.13, lift: 0.018 },
];

/** Any longer, and one end of a piece would depend on tiles beyond GROUND_REACH. */
const LONGEST_PIECE = 3;

type Piece = readonly [left: number, top: number, width: number, height: number];

export function paintMachinery(stamp: TileStamp, chunk: ChunkTiles, x: number, y: number): void {
  const [left, top, width, height] = pieceAt(chunk, x, y) ?? [x, y, 1, 1];
  const joined = joins(chunk.around(x, y, 'machinery'));
  stamp(x, y, paintPlinth, chunk.theme, joined);
  stamp(
    x,
    y,
    paintPart,
    chunk.roomAt(left, top)?.kind ?? 'passage',
    x - left,
    y - top,
    width,
    height,
    variantAt(left, top, 4),
  );
}

/** The small, free-standing rectangle of machinery that holds this tile, if there is one. */
function pieceAt(chunk: ChunkTiles, x: number, y: number): Piece | undefined {
  const run = (dx: number, dy: number): number => {
    let steps = 1;
    while (
      steps <= LONGEST_PIECE &&
      chunk.terrainAt(x + dx * steps, y + dy * steps) === 'machinery'
    )
      steps++;
    return steps - 1;
  };
  const left = x - run(-1, 0);
  const top = y - run(0, -1);
  const width = x + run(1, 0) + 1 - left;
  const height = y + run(0, 1) + 1 - top;
  if (width > LONGEST_PIECE || height > LONGEST_PIECE) return undefined;
  for (let row = -1; row <= height; row++) {
    for (let column = -1; column <= width; column++) {
      const inRows = row >= 0 && row < height;
      const inColumns = column >= 0 && column < width;
      const isMachinery = chunk.terrainAt(left + column, top + row) === 'machinery';
      if ((inRows || inColumns) && isMachinery !== (inRows && inColumns)) return undefined;
    }
  }
  return [left, top, width, height];
}

function paintPlinth(pen: Pen, theme: Theme, joined: Neighbours): void {
  paintRoundedShapes(pen, coated(PLINTH, THEME_COLOURS[theme].plinth), joined);
}

function paintPart(
  pen: Pen,
  decor: RoomStyle,
  column: number,
  row: number,
  width: number,
  height: number,
  variant: number,
): void {
  pen.translate(-column, -row - 0.015);
  // Mirroring in the diagonal stands a piece on end and leaves it lit from the top left.
  if (height > width) pen.transform(0, 1, 1, 0, 0, 0);
  ROOM_STYLES[decor].machines(pen, Math.max(width, height), Math.min(width, height), variant);
}
