import { paintBunk, paintCryoPods, paintLabBench, paintPlanter } from './living-gear.ts';
import { joins, type Neighbours } from './neighbours.ts';
import { variantAt } from '../noise.ts';
import type { Pen } from '../shapes.ts';
import type { Decor, Site } from './site.ts';
import { paintSlabs, type Slab } from './slab.ts';
import type { Stamp } from './stamp.ts';
import {
  paintConsole,
  paintCrates,
  paintFuelTanks,
  paintPump,
  paintReactor,
} from './working-gear.ts';

/** Paints one piece over (0, 0) to (length, depth), in tiles. It is never deeper than it is long. */
type Gear = (pen: Pen, length: number, depth: number, variant: number) => void;

const GEAR: Record<Decor, Gear> = {
  passage: paintPump,
  cryo: paintCryoPods,
  garden: paintPlanter,
  reactor: paintReactor,
  cargo: paintCrates,
  lab: paintLabBench,
  bridge: paintConsole,
  quarters: paintBunk,
  dock: paintFuelTanks,
};

/** Everything stands on the same dark, raised base, which is what says "solid". */
const PLINTH: readonly Slab[] = [
  { colour: '#111627', inset: 0.02, radius: 0.17 },
  { colour: '#6f7c9c', inset: 0.07, radius: 0.14, lift: 0.03 },
  { colour: '#2e374f', inset: 0.085, radius: 0.13, lift: 0.018 },
];

/** Any longer, and one end of a piece would depend on tiles beyond GROUND_REACH. */
const LONGEST_PIECE = 3;

type Piece = readonly [left: number, top: number, width: number, height: number];

export function placeMachinery(stamp: Stamp, site: Site, x: number, y: number): void {
  const [left, top, width, height] = pieceAt(site, x, y) ?? [x, y, 1, 1];
  const joined = joins(site.around(x, y, 'machinery'));
  stamp(x, y, paintPlinth, joined);
  stamp(
    x,
    y,
    paintPart,
    site.decorAt(left, top),
    x - left,
    y - top,
    width,
    height,
    variantAt(left, top, 4),
  );
}

/** The small, free-standing rectangle of machinery that holds this tile, if there is one. */
function pieceAt(site: Site, x: number, y: number): Piece | undefined {
  const run = (dx: number, dy: number): number => {
    let steps = 1;
    while (steps <= LONGEST_PIECE && site.terrainAt(x + dx * steps, y + dy * steps) === 'machinery')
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
      const isMachinery = site.terrainAt(left + column, top + row) === 'machinery';
      if ((inRows || inColumns) && isMachinery !== (inRows && inColumns)) return undefined;
    }
  }
  return [left, top, width, height];
}

function paintPlinth(pen: Pen, joined: Neighbours): void {
  paintSlabs(pen, PLINTH, joined);
}

function paintPart(
  pen: Pen,
  decor: Decor,
  column: number,
  row: number,
  width: number,
  height: number,
  variant: number,
): void {
  pen.translate(-column, -row - 0.015);
  // Mirroring in the diagonal stands a piece on end and leaves it lit from the top left.
  if (height > width) pen.transform(0, 1, 1, 0, 0, 0);
  GEAR[decor](pen, Math.max(width, height), Math.min(width, height), variant);
}
