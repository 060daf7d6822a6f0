import {
  ALL_SIDES,
  EAST_WEST,
  hasSide,
  joins,
  neighbours,
  NORTH_SOUTH,
  SIDES,
  stepTo,
  touchesCorner,
  type Neighbours,
} from './neighbours.ts';
import { variantAt } from '../noise.ts';
import { box, disc, fade, line, orb, polygon, turned, type Pen } from '../shapes.ts';
import { VACUUM, type Site } from './site.ts';
import { paintSlabs, type Slab } from './slab.ts';
import type { Stamp } from './stamp.ts';

/** The pale skin that outlines the station against space. */
const ARMOUR: readonly Slab[] = [
  { colour: '#0b0f1e', inset: 0, radius: 1 },
  { colour: '#4d5878', inset: 0.02, radius: 1 },
  { colour: '#dbe3f2', inset: 0.05, radius: 1, lift: 0.03 },
  { colour: '#a2aec8', inset: 0.08, radius: 1, lift: 0.015 },
];

const WALL: readonly Slab[] = [
  { colour: '#111627', inset: 0, radius: 0.3 },
  { colour: '#222b44', inset: 0.03, radius: 0.27 },
  { colour: '#7383aa', inset: 0.095, radius: 0.24, lift: 0.06 },
  { colour: '#414e70', inset: 0.115, radius: 0.22, lift: 0.04 },
  { colour: '#53628a', inset: 0.26, radius: 0.12, lift: 0.02 },
  { colour: '#2b3551', inset: 0.27, radius: 0.12, lift: 0.04 },
];

const FITTINGS = ['conduit', 'window', 'vent', 'window', 'window'] as const;

export function raiseWall(stamp: Stamp, site: Site, x: number, y: number): void {
  const walls = site.around(x, y, 'wall');
  const outside = neighbours(x, y, site.isOutside);
  if (outside) stamp(x, y, paintArmour, outside);
  const joined = joins(walls);
  // A corner tile matters only where the wall has to bend round it.
  stamp(x, y, paintWall, joined, outside & (ALL_SIDES | joins(walls | ~ALL_SIDES)));
  const lamp = lampSide(site, x, y);
  const run = walls & ALL_SIDES;
  if (lamp !== undefined) stamp(x, y, paintLamp, lamp);
  else if (run === EAST_WEST || run === NORTH_SOUTH) {
    const outer = SIDES.find((side) => hasSide(outside, side) && !hasSide(outside, side + 2));
    const fitting = FITTINGS[variantAt(x, y, FITTINGS.length)];
    if (fitting === 'window' && outer !== undefined) stamp(x, y, paintWindow, outer);
    else if (!(outside & ALL_SIDES))
      stamp(x, y, paintServices, run === EAST_WEST ? 0 : 1, fitting === 'vent');
  }
}

/** The side on which this wall carries a lamp, if it has one. */
export function lampSide(site: Site, x: number, y: number): number | undefined {
  if ((x + y) % 4 !== 0) return undefined;
  const walls = site.around(x, y, 'wall');
  return [2, 1, 3, 0].find((side) => {
    const [dx, dy] = stepTo(side);
    const faced = site.terrainAt(x + dx, y + dy);
    const isIndoors = faced !== 'wall' && faced !== 'tube' && !VACUUM.includes(faced);
    return isIndoors && hasSide(walls, side + 1) && hasSide(walls, side + 3);
  });
}

function paintArmour(pen: Pen, outside: Neighbours): void {
  const joined = joins(~outside & 0xff);
  // Without the clip, armour would peep round the wall's indoor corners.
  pen.beginPath();
  for (const n of SIDES) {
    if (touchesCorner(outside, n)) turned(pen, n, () => pen.rect(0.5, 0, 0.5, 0.5));
  }
  pen.clip();
  paintSlabs(pen, ARMOUR, joined);
  for (const side of SIDES) {
    if (hasSide(joined, side) || !hasSide(joined, side + 1) || !hasSide(joined, side + 3)) continue;
    turned(pen, side, () => {
      box(pen, '#2a3350a0', 0.485, 0.02, 0.03, 0.2);
      for (const x of [0.39, 0.61]) disc(pen, '#2a335080', x, 0.11, 0.018);
    });
  }
}

function paintWall(pen: Pen, joined: Neighbours, outside: Neighbours): void {
  paintSlabs(pen, WALL, joined, outside);
  // Panel seams cross every join, but only where there is wall to cut.
  for (const side of SIDES.filter((side) => hasSide(joined, side))) {
    const from = hasSide(outside, side + 3) ? 0.22 : 0.04;
    const to = hasSide(outside, side + 1) ? 0.78 : 0.96;
    turned(pen, side, () => box(pen, '#0e132466', from, 0, to - from, 0.014));
  }
}

function paintLamp(pen: Pen, side: number): void {
  turned(pen, side, () => {
    box(pen, '#141a2c', 0.2, 0, 0.6, 0.23, 0.07);
    orb(pen, ['#ffd9a090', '#ffd9a030', '#ffd9a000'], 0.5, 0.1, 0.5);
    box(pen, '#ffdca6', 0.25, 0.04, 0.5, 0.13, 0.06);
    box(pen, '#fffaf0', 0.29, 0.07, 0.42, 0.07, 0.035);
  });
}

function paintWindow(pen: Pen, outerSide: number): void {
  turned(pen, outerSide, () => {
    box(pen, '#8d9cbf', 0.1, 0.36, 0.8, 0.4, 0.15);
    box(pen, fade(pen, 0, 0.4, 0, 0.72, ['#0a1230', '#2b5596']), 0.135, 0.395, 0.73, 0.33, 0.12);
    polygon(pen, '#cfe4ff48', [0.36, 0.395, 0.5, 0.395, 0.38, 0.725, 0.24, 0.725]);
    polygon(pen, '#cfe4ff30', [0.55, 0.395, 0.59, 0.395, 0.47, 0.725, 0.43, 0.725]);
  });
}

function paintServices(pen: Pen, quarters: number, isVent: boolean): void {
  turned(pen, quarters, () => {
    if (isVent)
      for (let x = 0.22; x < 0.8; x += 0.125) box(pen, '#131a2d', x, 0.32, 0.06, 0.29, 0.03);
    else for (const y of [0.4, 0.54]) line(pen, '#5a6890', 0.06, [0.16, y, 0.84, y]);
  });
}
