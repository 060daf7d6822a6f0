import { box, disc, fade, line, orb, ring, tiled, TURN, type Pen } from '../../shapes.ts';
import { DARK, STEEL, WHITE } from './machine-painter.ts';

const COPPER = '#b08468';

export function paintPump(pen: Pen, length: number, depth: number, variant: number): void {
  for (let y = 0.5; y < depth; y++) line(pen, '#66759a', 0.14, [0.2, y, length - 0.2, y]);
  tiled(pen, length, depth, (index) => {
    if ((index + variant) % 2) {
      box(pen, COPPER, 0.36, 0.14, 0.28, 0.72, 0.05);
      disc(pen, STEEL, 0.5, 0.5, 0.29);
      disc(pen, WHITE, 0.5, 0.5, 0.23);
      paintHandwheel(pen, 0.5, 0.5, 0.16);
      return;
    }
    // A pressure dial.
    box(pen, STEEL, 0.18, 0.18, 0.64, 0.64, 0.16);
    disc(pen, DARK, 0.5, 0.5, 0.24);
    ring(pen, '#66759a', 0.05, 0.5, 0.5, 0.17, 0.4 * TURN, 1.1 * TURN);
    line(pen, '#c3cde2', 0.04, [0.5, 0.5, 0.36, 0.56]);
    disc(pen, '#c3cde2', 0.5, 0.5, 0.07);
  });
}

/** Cased, since anything with blades would be taken for a fan. */
export function paintTurbine(pen: Pen, length: number, depth: number): void {
  const middle = depth / 2;
  const drum = (from: number, to: number, radius: number, colours: readonly string[]): void =>
    box(
      pen,
      fade(pen, 0, middle - radius, 0, middle + radius, colours),
      from,
      middle - radius,
      to - from,
      2 * radius,
      0.06,
    );
  const steel = [STEEL, WHITE, STEEL, '#414e70'];
  const girth = middle - 0.14;
  const stage = (length - 0.36) / 5;
  drum(0.1, length - 0.1, girth * 0.2, steel);
  for (let i = 0; i < 3; i++)
    drum(0.18 + i * stage, 0.16 + (i + 1) * stage, girth * (0.55 + 0.22 * i), steel);
  drum(0.22 + 3 * stage, length - 0.18, girth * 0.86, [COPPER, '#ecccb0', COPPER, '#5c3c30']);
  for (let x = 0.3 + 3 * stage; x < length - 0.22; x += 0.09)
    box(pen, '#2c1c1870', x, middle - girth * 0.86, 0.025, girth * 1.72);
}

/** Flat, grey and in banks, so that they are nothing like the cell that the astronaut carries. */
export function paintAccumulators(pen: Pen, length: number, depth: number): void {
  tiled(pen, length, depth, () => {
    for (const x of [0.15, 0.39, 0.63]) {
      box(pen, fade(pen, x, 0, x + 0.22, 0, [STEEL, '#525e7e']), x, 0.15, 0.22, 0.7, 0.04);
      box(pen, DARK, x + 0.06, 0.42, 0.1, 0.16);
    }
  });
  tiled(pen, 1, depth, () => {
    for (const y of [0.28, 0.72]) {
      line(pen, COPPER, 0.06, [0.24, y, length - 0.24, y]);
      for (let i = 0; i < 3 * length; i++)
        disc(pen, WHITE, Math.floor(i / 3) + 0.26 + 0.24 * (i % 3), y, 0.04);
    }
  });
}

export function paintCisterns(pen: Pen, length: number, depth: number): void {
  const radius = depth / 2 - 0.12;
  const count = Math.floor(length / depth);
  const y = depth / 2;
  line(pen, STEEL, 0.12, [0.16, y, length - 0.16, y]);
  for (let i = 0; i < count; i++) {
    const x = ((i + 0.5) * length) / count;
    disc(pen, DARK, x, y + 0.02, radius + 0.02);
    disc(
      pen,
      fade(pen, x - radius, 0, x + radius, depth, [WHITE, '#9cb0cc', '#4a5c84']),
      x,
      y,
      radius,
    );
    ring(pen, '#4a6ba0', radius * 0.14, x, y, radius * 0.72);
    orb(pen, ['#ffffff90', '#ffffff00'], x - radius * 0.3, y - radius * 0.3, radius * 0.5);
    paintHandwheel(pen, x, y, radius * 0.3);
  }
}

function paintHandwheel(pen: Pen, x: number, y: number, radius: number): void {
  ring(pen, '#8a5048', radius * 0.36, x, y, radius);
  line(pen, '#8a5048', radius * 0.25, [
    x - radius,
    y,
    x + radius,
    y,
    x,
    y,
    x,
    y - radius,
    x,
    y + radius,
  ]);
}
