import { box, disc, fade, line, orb, oval, ring, tiled, type Pen } from '../../shapes.ts';
import { CLOTHS } from './machine-painter.ts';

export function paintCryoPods(pen: Pen, length: number, depth: number, variant: number): void {
  for (let y = 0.5; y < depth; y++) line(pen, '#66759a', 0.1, [0.17, y, length - 0.17, y]);
  tiled(pen, length, depth, (index) => {
    box(pen, '#111627', 0.2, 0.08, 0.6, 0.86, 0.27);
    box(pen, fade(pen, 0.2, 0, 0.8, 0, ['#eef3fb', '#97a5c2']), 0.22, 0.09, 0.56, 0.81, 0.25);
    box(pen, fade(pen, 0, 0.15, 0, 0.72, ['#9cc0de', '#2f4f80']), 0.29, 0.16, 0.42, 0.56, 0.19);
    oval(pen, '#1f356070', 0.5, 0.33, 0.09, 0.08, 0);
    box(pen, '#1f356050', 0.39, 0.43, 0.22, 0.25, 0.08);
    line(pen, '#ffffffa0', 0.03, [0.345, 0.48, 0.345, 0.32, 0.39, 0.24]);
    box(pen, '#2e374f', 0.4, 0.77, 0.2, 0.055, 0.025);
    if ((index + variant) % 2)
      line(pen, '#e8f4ffc0', 0.014, [0.69, 0.3, 0.57, 0.42, 0.61, 0.5, 0.48, 0.62]);
  });
}

export function paintLabBench(pen: Pen, length: number, depth: number, variant: number): void {
  box(
    pen,
    fade(pen, 0, 0, length, depth, ['#d3dae6', '#a2adc3']),
    0.14,
    0.14,
    length - 0.28,
    depth - 0.28,
    0.08,
  );
  tiled(pen, length, depth, (index) => {
    const item = (index + variant) % 4;
    if (item === 0) {
      box(pen, '#222b44', 0.22, 0.25, 0.56, 0.36, 0.04);
      line(
        pen,
        '#9fc0f0',
        0.025,
        [0.28, 0.45, 0.4, 0.45, 0.46, 0.32, 0.54, 0.54, 0.6, 0.45, 0.72, 0.45],
      );
      box(pen, '#66759a', 0.28, 0.66, 0.44, 0.1, 0.03);
    } else if (item === 1) {
      disc(pen, '#414e70', 0.5, 0.5, 0.27);
      disc(pen, '#1a2135', 0.5, 0.5, 0.21);
      for (let a = 0; a < 6; a++)
        disc(
          pen,
          '#c7b5ea',
          0.5 + 0.135 * Math.cos(a * 1.047),
          0.5 + 0.135 * Math.sin(a * 1.047),
          0.04,
        );
    } else if (item === 2) {
      box(pen, '#414e70', 0.22, 0.28, 0.56, 0.44, 0.05);
      for (const x of [0.33, 0.5, 0.67])
        for (const y of [0.4, 0.6]) disc(pen, x < y ? '#e0a8c4' : '#a6c4e8', x, y, 0.06);
    } else {
      oval(pen, '#8467b060', 0.58, 0.62, 0.19, 0.12, -0.4);
      orb(pen, ['#b08ad8', '#8467b0', '#414e70'], 0.42, 0.42, 0.17);
      ring(pen, '#f4f8ff', 0.03, 0.42, 0.42, 0.07);
    }
  });
}

export function paintBunk(pen: Pen, length: number, depth: number, variant: number): void {
  tiled(pen, 1, depth, (index) => {
    const pillow = length > 1 ? 0.32 : 0.18;
    const fold = pillow + 0.26;
    box(pen, '#b9bccb', 0.14, 0.16, length - 0.28, 0.68, 0.08);
    box(pen, '#7f859c', 0.2, 0.26, pillow, 0.52, 0.08);
    box(pen, '#f1eee9', 0.19, 0.24, pillow, 0.51, 0.08);
    box(
      pen,
      CLOTHS[(index + variant) % CLOTHS.length],
      fold,
      0.14,
      length - fold - 0.12,
      0.72,
      0.06,
    );
    box(pen, '#ffffff50', fold, 0.14, 0.12, 0.72, 0.04);
    box(pen, '#11162730', fold, 0.74, length - fold - 0.12, 0.12, 0.05);
    box(pen, '#222b44', length - 0.36, 0.13, 0.06, 0.74);
    box(pen, '#c9d0e0', length - 0.38, 0.44, 0.1, 0.12, 0.02);
  });
}
