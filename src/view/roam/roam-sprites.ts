import { INK, PALETTE } from '../art/palette.ts';
import { box, disc, line, polygon, ring, type Pen } from '../art/shapes.ts';
import { paintLeaf } from '../art/sprites/doors-fans-and-shafts.ts';
import { inkedBox, type Sprite } from '../art/sprites/sprite.ts';

export const CRATE: Sprite = {
  name: 'crate',
  span: 0.7,
  paint(pen) {
    inkedBox(pen, '#d9c39a', -0.28, -0.24, 0.56, 0.48, 0.05);
    box(pen, '#9c7f52', -0.22, -0.18, 0.44, 0.36, 0.02);
    for (const way of [-1, 1]) line(pen, '#d9c39a', 0.06, [-0.2, -0.16 * way, 0.2, 0.16 * way]);
  },
};

/** The arc of a welding torch. */
export const WELD: Sprite = {
  name: 'weld',
  span: 0.7,
  paint(pen) {
    const star = Array.from({ length: 10 }, (_, i) => {
      const reach = i % 2 ? 0.07 : 0.2 + 0.015 * i;
      return [reach * Math.cos((i * Math.PI) / 5), reach * Math.sin((i * Math.PI) / 5)];
    });
    disc(pen, '#fff2c040', 0, 0, 0.24);
    polygon(pen, '#fff2c0', star.flat());
    disc(pen, '#ffffff', 0, 0, 0.08);
  },
};

export const DISTRESS_RING: Sprite = {
  name: 'distress ring',
  span: 2,
  paint: (pen) => ring(pen, PALETTE.danger, 0.07, 0, 0, 0.94),
};

/** What never moves of a bulkhead that runs east and west: its track and its jambs. */
export function paintDoorway(pen: Pen, width: number): void {
  const half = width / 2;
  box(pen, `${INK}60`, -half, -0.3, width, 0.6);
  for (const y of [-0.3, 0.26]) box(pen, `${PALETTE.power}c0`, -half, y, width, 0.04);
  for (let x = 0.1 - half; x < half - 0.2; x += 1 / 3) {
    polygon(pen, `${PALETTE.power}58`, [x, -0.14, x + 0.1, -0.14, x + 0.2, 0.14, x + 0.1, 0.14]);
  }
  for (const x of [-half - 0.2, half]) {
    inkedBox(pen, '#66759a', x, -0.38, 0.2, 0.76, 0.06);
    box(pen, '#ffe9a0', x + 0.055, -0.24, 0.09, 0.48, 0.04);
  }
}

/** Its two leaves, from shut (0) to open (1). */
export function leaves(width: number, openness: number): Sprite {
  const half = width / 2;
  const paint = (pen: Pen): void => {
    pen.beginPath();
    pen.rect(-half, -0.5, width, 1);
    pen.clip();
    for (const side of [-1, 1]) {
      for (let along = 0; along < half; along += 0.5) {
        pen.save();
        pen.translate(side * (half * openness + along), 0);
        pen.scale(side, 1);
        paintLeaf(pen);
        pen.restore();
      }
    }
  };
  return { name: `leaves ${width} ${openness}`, span: width, paint };
}

export const PADLOCK: Sprite = {
  name: 'padlock',
  span: 0.9,
  paint(pen) {
    disc(pen, INK, 0, 0, 0.42);
    disc(pen, PALETTE.danger, 0, 0, 0.37);
    ring(pen, '#ffffff', 0.06, 0, -0.08, 0.11);
    box(pen, '#ffffff', -0.18, -0.06, 0.36, 0.27, 0.04);
    disc(pen, PALETTE.danger, 0, 0.07, 0.045);
  },
};
