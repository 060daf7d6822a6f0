import {
  ALL_SIDES,
  hasCorner,
  hasSide,
  neighbours,
  SIDES,
  touchesCorner,
  type Neighbours,
} from './neighbours.ts';
import { dice, variantAt } from '../noise.ts';
import { box, disc, line, ring, turned, type Pen } from '../shapes.ts';
import { VACUUM, type Decor, type Site } from './site.ts';
import type { Stamp } from './stamp.ts';

const GROOVE = '#1b1a2c1c';
/** Every floor is baked warm. The dark is laid over it. */
const LAMPLIT = '#8f4e1836';
const SHINE = '#fff6e818';

/** Each room's tint, and the pattern pressed into its plates. */
const FLOORS: Record<Decor, { readonly tint: string; readonly press: (pen: Pen) => void }> = {
  passage: { tint: '#7f7f8b', press: tread },
  cryo: { tint: '#7c8b9e', press: (pen) => line(pen, SHINE, 0.035, OCTAGON) },
  garden: { tint: '#838c7d', press: (pen) => line(pen, SHINE, 0.03, DIAMOND) },
  reactor: { tint: '#827b87', press: tread },
  cargo: { tint: '#8b8377', press: (pen) => slats(pen, 4) },
  lab: { tint: '#8e949e', press: quarters },
  bridge: { tint: '#7a8099', press: (pen) => box(pen, '#1b1a2c10', 0.16, 0.16, 0.68, 0.68, 0.1) },
  quarters: { tint: '#948179', press: (pen) => slats(pen, 3) },
  dock: { tint: '#7d8387', press: (pen) => ring(pen, GROOVE, 0.04, 0.5, 0.5, 0.2) },
};

const DIAMOND = [0.5, 0.14, 0.86, 0.5, 0.5, 0.86, 0.14, 0.5, 0.5, 0.14];
const OCTAGON = [
  0.32, 0.18, 0.68, 0.18, 0.82, 0.32, 0.82, 0.68, 0.68, 0.82, 0.32, 0.82, 0.18, 0.68, 0.18, 0.32,
  0.32, 0.18,
];

/** Most plates are plain, so that the floor stays calm under the sprites. */
const WEAR = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 5];
const SCRATCHED = 3;
const VENTED = 5;

/** Lays whatever deck a tile has, including what shows round the corners of a wall. */
export function layDeck(stamp: Stamp, site: Site, x: number, y: number): void {
  if (site.hasDeck(x, y)) {
    stamp(x, y, paintPlate, site.decorAt(x, y), WEAR[variantAt(x, y, WEAR.length)]);
    const brink = site.around(x, y, ...VACUUM) & ALL_SIDES;
    if (brink) stamp(x, y, paintKerb, brink);
  } else if (site.terrainAt(x, y) === 'wall') {
    const deck = neighbours(x, y, site.hasDeck);
    const outside = neighbours(x, y, site.isOutside);
    let corners = 0;
    for (const n of SIDES) {
      if (touchesCorner(deck, n) && !touchesCorner(outside, n)) corners |= 2 << (2 * n);
    }
    if (corners) stamp(x, y, paintFooting, corners);
  }
}

function paintPlate(pen: Pen, decor: Decor, wear: number): void {
  const { tint, press } = FLOORS[decor];
  box(pen, tint, 0, 0, 1, 1);
  box(pen, '#15142648', 0, 0, 1, 1);
  box(pen, tint, 0.015, 0.015, 0.97, 0.97, 0.06);
  box(pen, LAMPLIT, 0, 0, 1, 1);
  box(pen, ['#00000000', '#ffffff07', '#00001409'][wear % 3], 0, 0, 1, 1);
  line(pen, SHINE, 0.025, [0.035, 0.93, 0.035, 0.035, 0.93, 0.035]);
  if (wear === VENTED) {
    box(pen, '#1b1a2c10', 0.24, 0.26, 0.52, 0.48, 0.05);
    for (let y = 0.32; y < 0.7; y += 0.1) box(pen, '#1b1a2c2c', 0.3, y, 0.4, 0.05);
    return;
  }
  press(pen);
  for (const x of [0.1, 0.9]) for (const y of [0.1, 0.9]) disc(pen, '#1b1a2c38', x, y, 0.017);
  if (wear < SCRATCHED) return;
  const roll = dice(wear);
  for (let i = 0; i < 3; i++) {
    const x = roll(0.15, 0.55);
    const y = roll(0.35, 0.85);
    line(pen, i ? '#fff6e826' : '#1b1a2c30', 0.014, [
      x,
      y,
      x + roll(0.12, 0.3),
      y - roll(0.05, 0.2),
    ]);
  }
}

function paintFooting(pen: Pen, corners: Neighbours): void {
  for (const corner of SIDES) {
    if (hasCorner(corners, corner))
      turned(pen, corner, () => box(pen, '#847873', 0.5, 0, 0.5, 0.5));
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

function tread(pen: Pen): void {
  for (let i = 0; i < 9; i++) {
    const x = 0.27 + 0.23 * (i % 3);
    const y = 0.27 + 0.23 * Math.floor(i / 3);
    const lean = i % 2 ? 0.04 : -0.04;
    line(pen, SHINE, 0.035, [x - 0.04, y - lean, x + 0.04, y + lean]);
  }
}

function slats(pen: Pen, count: number): void {
  for (let i = 1; i < count; i++) box(pen, GROOVE, 0.06, i / count - 0.012, 0.88, 0.024);
}

function quarters(pen: Pen): void {
  slats(pen, 2);
  box(pen, GROOVE, 0.488, 0.06, 0.024, 0.88);
}
