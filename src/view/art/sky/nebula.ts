import { stretch, type Rgb } from '../bitmap.ts';
import { clouds, ease, mix } from '../noise.ts';
import type { Pen } from '../shapes.ts';

/** Gas is soft, so this many samples along the longer side serve any screen. */
const SAMPLES = 220;

/** A band of gas across the sky. */
export interface Nebula {
  readonly seed: number;
  readonly empty: Rgb;
  /** The light that it adds at each end. */
  readonly left: Rgb;
  readonly right: Rgb;
  /** How far down the sky it lies at each end, as shares of the height. */
  readonly course: readonly [left: number, right: number];
}

export function paintNebula(pen: Pen, nebula: Nebula, width: number, height: number): void {
  const { seed, empty, left, right, course } = nebula;
  const scale = SAMPLES / Math.max(width, height);
  const image = new ImageData(Math.ceil(width * scale), Math.ceil(height * scale));
  const { data, width: columns, height: rows } = image;
  for (let row = 0, i = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i += 4) {
      const x = (column / SAMPLES) * 5 + seed;
      const y = (row / SAMPLES) * 5;
      const swirl = clouds(x + 20, y + 9, 3);
      const gas = clouds(x + swirl * 1.6, y + swirl * 1.6, 5);
      const across = column / columns;
      const astray = row / rows - mix(course[0], course[1], across) + (swirl - 0.5) * 0.7;
      const glow = ease((gas - 0.2) * 1.5) * (0.2 + 0.8 * ease(1 - Math.abs(astray) * 1.4));
      const blend = ease(across);
      for (let channel = 0; channel < 3; channel++)
        data[i + channel] = empty[channel] + glow * mix(left[channel], right[channel], blend);
      data[i + 3] = 255;
    }
  }
  stretch(pen, image, 0, 0, width, height);
}
