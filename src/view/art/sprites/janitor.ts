import { INK, PALETTE } from '../palette.ts';
import { box, disc, fade, line, oval, polygon, ring, TURN, type Pen } from '../shapes.ts';
import { EDGE, inkedBox, type Sprite } from './sprite.ts';

/** It is keen on its way, pleased when it has cleaned something, and glum when the pod has gone. */
export type JanitorMood = 'keen' | 'pleased' | 'glum';

const SHELL = ['#ffe6ff', PALETTE.janitor, '#a845b8'];
const EYE = '#ffffff';

/** A tub of a robot on a round brush, with a peaked cap and a mop. It faces the viewer. */
export function janitor(mood: JanitorMood): Sprite {
  const paint = (pen: Pen): void => {
    paintMop(pen);
    paintBrush(pen);
    inkedBox(pen, fade(pen, -0.3, -0.2, 0.34, 0.25, SHELL), -0.32, -0.3, 0.64, 0.58, 0.17);
    inkedBox(pen, '#5d6c92', -0.37, 0.2, 0.74, 0.09, 0.045);
    line(pen, INK, 0.09, [0.3, 0.04, 0.44, 0]);
    disc(pen, INK, 0.45, 0, 0.065 + EDGE);
    disc(pen, '#dde5f4', 0.45, 0, 0.065);
    box(pen, INK, -0.25, -0.19, 0.5, 0.29, 0.11);
    for (const side of [-1, 1]) paintEye(pen, mood, side);
    inkedBox(pen, '#3b3566', -0.22, -0.46, 0.44, 0.15, 0.06);
    inkedBox(pen, '#26224a', -0.36, -0.33, 0.6, 0.05, 0.025);
    disc(pen, PALETTE.janitor, -0.02, -0.395, 0.04);
  };
  return { name: `janitor ${mood}`, span: 1.4, paint };
}

function paintEye(pen: Pen, mood: JanitorMood, side: number): void {
  const x = 0.11 * side;
  if (mood === 'pleased') return ring(pen, EYE, 0.045, x, -0.01, 0.06, TURN / 2, TURN);
  oval(pen, EYE, x, -0.04, 0.06, 0.08, 0);
  // A lid that slopes toward the middle looks intent, and one that slopes away looks sad.
  const slope = (mood === 'keen' ? -0.035 : 0.04) * side;
  polygon(pen, INK, [
    x - 0.08,
    -0.15,
    x + 0.08,
    -0.15,
    x + 0.08,
    -0.075 + slope,
    x - 0.08,
    -0.075 - slope,
  ]);
}

function paintBrush(pen: Pen): void {
  polygon(pen, INK, [-0.37, 0.25, 0.37, 0.25, 0.46, 0.47, -0.46, 0.47]);
  for (let x = -0.3; x < 0.31; x += 0.1) line(pen, '#ffe0ff', 0.055, [x, 0.3, 1.28 * x, 0.42]);
}

/** It holds the mop head up, like a flag. */
function paintMop(pen: Pen): void {
  const handle = [0.43, 0.25, 0.48, -0.45];
  line(pen, INK, 0.05 + 2 * EDGE, handle);
  line(pen, '#c9d3ea', 0.05, handle);
  for (const [colour, width] of [
    [INK, 0.055 + 2 * EDGE],
    ['#ffffff', 0.055],
  ] as const) {
    for (const spread of [-0.13, -0.05, 0.05, 0.13])
      line(pen, colour, width, [
        0.48,
        -0.47,
        0.48 + 0.7 * spread,
        -0.57,
        0.48 + 1.1 * spread,
        -0.5 + Math.abs(spread),
        0.48 + 1.1 * spread,
        -0.36,
      ]);
  }
}

/** One of the soap bubbles that it leaves behind. */
export const BUBBLE: Sprite = {
  name: 'bubble',
  span: 0.3,
  paint(pen) {
    disc(pen, `${PALETTE.janitor}40`, 0, 0, 0.12);
    ring(pen, '#ffe6ff', 0.025, 0, 0, 0.12);
    disc(pen, '#ffffff', -0.04, -0.045, 0.025);
  },
};
