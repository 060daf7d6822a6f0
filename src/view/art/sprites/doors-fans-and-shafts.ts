import { INK, PALETTE } from '../palette.ts';
import { box, disc, fade, line, polygon, type Pen } from '../shapes.ts';
import { fourWays, inkedBox, type Sprite } from './sprite.ts';
import { paintBolt } from './fixtures.ts';

const PALE = '#dfe9fb';
/** In tiles. The striped tips of an open door's leaves still show, or its posts would pass for wall lamps. */
const LEAF_TRAVEL = 0.32;

/** A door in a wall that runs east and west, from shut (0) to open (1). */
export function door(openness: number): Sprite {
  const paint = (pen: Pen): void => {
    box(pen, `${INK}50`, -0.5, -0.3, 1, 0.6);
    for (const y of [-0.3, 0.27]) box(pen, `${PALETTE.power}a0`, -0.5, y, 1, 0.03);
    for (const side of [-1, 1]) {
      pen.save();
      pen.beginPath();
      pen.rect(-0.55, -0.5, 1.1, 1);
      pen.clip();
      pen.translate(side * LEAF_TRAVEL * openness, 0);
      pen.scale(side, 1);
      paintLeaf(pen);
      pen.restore();
    }
    if (openness === 0) {
      disc(pen, INK, 0, 0, 0.25);
      paintBolt(pen, PALETTE.power, 0.75);
    }
    for (const x of [-0.66, 0.46]) {
      inkedBox(pen, '#66759a', x, -0.38, 0.2, 0.76, 0.06);
      box(pen, openness > 0 ? '#ffe9a0' : PALETTE.danger, x + 0.055, -0.24, 0.09, 0.48, 0.04);
    }
  };
  return { name: `door ${openness}`, span: 1.4, paint };
}

export function paintLeaf(pen: Pen): void {
  inkedBox(pen, fade(pen, 0, -0.3, 0, 0.3, ['#e4ebf8', '#8b99ba']), 0.01, -0.3, 0.55, 0.6, 0.02);
  box(pen, INK, 0.01, -0.17, 0.55, 0.34);
  for (const x of [0.02, 0.24]) {
    polygon(pen, PALETTE.power, [x, -0.14, x + 0.12, -0.14, x + 0.26, 0.14, x + 0.14, 0.14]);
  }
}

export const FAN_BLADES: Sprite = {
  name: 'fan blades',
  span: 0.8,
  paint: (pen) =>
    fourWays(pen, () => polygon(pen, '#5b76a890', [0, 0, 0.3, -0.17, 0.35, 0, 0.3, 0.06])),
};

/** It points east. A dead fan's is thin and grey. */
function chevron(blows: boolean): Sprite {
  const paint = (pen: Pen): void => {
    const points = [-0.11, -0.26, 0.12, 0, -0.11, 0.26];
    line(pen, `${INK}c0`, blows ? 0.18 : 0.12, points);
    line(pen, blows ? PALE : '#8b99ba', blows ? 0.11 : 0.05, points);
  };
  return { name: `chevron ${blows}`, span: 0.8, paint };
}

export const CHEVRON = chevron(true);
export const DEAD_CHEVRON = chevron(false);

export const LADDER: Sprite = {
  name: 'ladder',
  span: 1,
  paint(pen) {
    inkedBox(pen, '#9db3d8', -0.44, -0.44, 0.88, 0.88, 0.3);
    box(pen, fade(pen, 0, -0.4, 0, 0.4, ['#26345a', '#05070f']), -0.385, -0.385, 0.77, 0.77, 0.25);
    for (let y = -0.27; y < 0.3; y += 0.18) line(pen, PALE, 0.06, [-0.18, y, 0.18, y]);
    for (const x of [-0.22, 0.15]) inkedBox(pen, '#ffffff', x, -0.45, 0.07, 0.9, 0.03);
  },
};

/** A dead lift has hollow arrows with a bar between them. */
export function lift(runs: boolean): Sprite {
  const paint = (pen: Pen): void => {
    inkedBox(pen, runs ? '#ffe9a0' : '#66759a', -0.45, -0.45, 0.9, 0.9, 0.06);
    box(pen, runs ? '#5c3d10' : '#10152a', -0.39, -0.39, 0.78, 0.78, 0.03);
    for (const way of [-1, 1]) {
      const arrow = [-0.22, 0.08 * way, 0, 0.32 * way, 0.22, 0.08 * way, -0.22, 0.08 * way];
      if (runs) polygon(pen, PALETTE.power, arrow);
      line(pen, runs ? '#fff6c4' : '#8b99ba', 0.035, arrow);
    }
    if (!runs) line(pen, PALETTE.danger, 0.07, [-0.31, 0, 0.31, 0]);
  };
  return { name: `lift ${runs}`, span: 1, paint };
}
