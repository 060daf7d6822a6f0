import { INK, PALETTE } from '../palette.ts';
import { box, disc, fade, line, orb, oval, polygon, ring, TURN, type Pen } from '../shapes.ts';
import { inkedBox, LEGIBLE, type Sprite } from './sprite.ts';

const HULL =
  'M0-.86C.36-.72.54-.34.54.06C.54.3.47.48.38.58H-.38C-.47.48-.54.3-.54.06C-.54-.34-.36-.72 0-.86Z';
const DEEP_GREEN = '#128a5e';

export const LAUNCH_PAD: Sprite = {
  name: 'launch pad',
  span: 2,
  paint(pen) {
    disc(pen, INK, 0, 0, 0.97);
    orb(pen, ['#03060f', '#06141c', '#0f4a3c'], 0, 0, 0.92);
    ring(pen, PALETTE.pod, 0.04, 0, 0, 0.92);
    for (let from = 0; from < TURN; from += TURN / 16) {
      ring(pen, `${PALETTE.pod}80`, 0.07, 0, 0, 0.81, from, from + TURN / 32);
    }
  },
};

/** A ring that keeps spreading from the pad, so that the eye finds the goal. */
export const BEACON: Sprite = {
  name: 'beacon',
  span: 2,
  paint: (pen) => ring(pen, PALETTE.pod, 0.05, 0, 0, 0.95),
};

/** Nose up, with its hatch open. */
export const POD: Sprite = {
  name: 'pod',
  span: 1.9,
  paint(pen) {
    for (const side of [-1, 1]) {
      const fin = [0.44 * side, -0.05, 0.76 * side, 0.36, 0.76 * side, 0.72, 0.36 * side, 0.5];
      line(pen, INK, 0.07, fin);
      polygon(pen, side < 0 ? PALETTE.pod : '#22b47a', fin);
    }
    inkedBox(
      pen,
      fade(pen, -0.25, 0, 0.25, 0, ['#a9b6d3', '#414e70']),
      -0.25,
      0.55,
      0.5,
      0.17,
      0.04,
    );
    const hull = new Path2D(HULL);
    pen.lineWidth = 0.07;
    pen.strokeStyle = INK;
    pen.stroke(hull);
    pen.clip(hull);
    box(pen, '#f6fbff', -0.6, -0.9, 1.2, 1.5);
    oval(pen, PALETTE.pod, 0, -0.82, 0.6, 0.36, 0);
    box(pen, PALETTE.pod, -0.6, 0.42, 1.2, 0.09);
    const curve = ['#0a284030', '#ffffff00', '#0a284010', '#0a284078'];
    box(pen, fade(pen, -0.54, 0, 0.54, 0, curve), -0.6, -0.9, 1.2, 1.5);
    line(pen, '#ffffffb0', 0.04, [-0.1, -0.72, -0.22, -0.6]);
    disc(pen, INK, 0, 0, 0.35);
    ring(pen, DEEP_GREEN, 0.06, 0, 0, 0.3);
    orb(pen, ['#eafff4', '#8cf7c6', '#1fb57a'], 0, 0, 0.26);
  },
};

export const HATCH: Sprite = {
  name: 'hatch',
  span: 0.6,
  paint(pen) {
    disc(pen, fade(pen, -0.2, -0.2, 0.2, 0.2, ['#e6eefb', '#8b99ba']), 0, 0, 0.28);
    disc(pen, INK, 0, 0, 0.15);
    disc(pen, PALETTE.you, 0, 0, 0.115);
    oval(pen, '#ffffffe0', -0.04, -0.04, 0.045, 0.025, -0.7);
  },
};

/** It starts at the origin and points down. */
export const FLAME: Sprite = {
  name: 'flame',
  span: 4,
  isSoft: true,
  paint(pen) {
    pen.scale(0.3, 1);
    orb(pen, ['#ffffff', '#c8ffe6', `${PALETTE.pod}90`, `${PALETTE.pod}00`], 0, 0, 2);
    pen.clearRect(-2, -2, 4, 2);
  },
};

/** A row of helmets, one for each of the crew, hollow until they are in. */
export function seats(taken: number, total: number): Sprite {
  const width = 0.4 * total + 0.1;
  const paint = (pen: Pen): void => {
    box(pen, '#080d1c', -width / 2, -0.25, width, 0.5, 0.25);
    for (let seat = 0; seat < total; seat++) {
      const x = 0.4 * (seat - (total - 1) / 2);
      ring(pen, PALETTE.crew, 0.05, x, 0, 0.145);
      if (seat >= taken) continue;
      disc(pen, PALETTE.crew, x, 0, 0.15);
      box(pen, INK, x - 0.1, -0.06, 0.2, 0.12, 0.06);
    }
  };
  return { name: `seats ${taken} ${total}`, span: width + 0.1, legibleAt: LEGIBLE.mark, paint };
}
