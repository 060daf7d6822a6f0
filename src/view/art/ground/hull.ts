import {
  ALL_SIDES,
  EAST_WEST,
  hasSide,
  joins,
  neighbours,
  NORTH_SOUTH,
  SIDES,
  touchesCorner,
  type Neighbours,
} from './neighbours.ts';
import { lampOn, paintLamp } from './lamps.ts';
import { variantAt } from '../noise.ts';
import { box, disc, fade, line, polygon, turned, type Pen } from '../shapes.ts';
import type { Site } from './site.ts';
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
  const lamp = lampOn(site, x, y);
  const run = walls & ALL_SIDES;
  if (lamp) stamp(x, y, paintLamp, lamp.side, site.isAlwaysLit(lamp.faces.x, lamp.faces.y));
  else if (run === EAST_WEST || run === NORTH_SOUTH) {
    const outer = SIDES.find((side) => hasSide(outside, side) && !hasSide(outside, side + 2));
    const fitting = FITTINGS[variantAt(x, y, FITTINGS.length)];
    if (fitting === 'window' && outer !== undefined) stamp(x, y, paintWindow, outer);
    else if (!(outside & ALL_SIDES))
      stamp(x, y, paintServices, run === EAST_WEST ? 0 : 1, fitting === 'vent');
  }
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
