import { dice } from '../../noise.ts';
import { box, disc, fade, line, oval, ring, tiled, type Pen } from '../../shapes.ts';
import { CLOTHS, DARK, STEEL, WHITE, WOOD } from './machine-painter.ts';

const SPINES = [...CLOTHS, '#c8b48c', '#9a6850'];

/** Laid for a meal that nobody finished. */
export function paintTable(pen: Pen, length: number, depth: number, variant: number): void {
  for (let x = 0.5; x < length; x++)
    for (const y of [0.1, depth - 0.26]) box(pen, CLOTHS[variant], x - 0.2, y, 0.4, 0.16, 0.06);
  box(pen, DARK, 0.11, 0.23, length - 0.22, depth - 0.42, 0.09);
  box(
    pen,
    fade(pen, 0, 0, 0, depth, ['#c8a074', WOOD]),
    0.12,
    0.22,
    length - 0.24,
    depth - 0.44,
    0.08,
  );
  tiled(pen, length, depth, (index) => {
    disc(pen, '#f6f0e4', 0.45, 0.5, 0.16);
    disc(pen, ['#d8cebc', '#7fa176', '#b87860'][(index + variant) % 3], 0.45, 0.5, 0.1);
    line(pen, WHITE, 0.025, [0.22, 0.39, 0.22, 0.61]);
    disc(pen, WHITE, 0.73, 0.41, 0.07);
    disc(pen, '#4a2e20', 0.73, 0.41, 0.045);
  });
}

export function paintRange(pen: Pen, length: number, depth: number, variant: number): void {
  box(
    pen,
    fade(pen, 0, 0, length, depth, [WHITE, '#a2adc3']),
    0.12,
    0.12,
    length - 0.24,
    depth - 0.24,
    0.07,
  );
  tiled(pen, length, depth, (index) => {
    const item = (index + variant) % 3;
    box(pen, [DARK, '#66759a', WOOD][item], 0.2, 0.22, 0.6, 0.56, 0.08);
    if (item === 0) {
      for (const x of [0.35, 0.65])
        for (const y of [0.37, 0.63]) ring(pen, STEEL, 0.03, x, y, 0.08);
      line(pen, '#c08c68', 0.05, [0.4, 0.42, 0.66, 0.26]);
      disc(pen, '#c08c68', 0.37, 0.42, 0.15);
      disc(pen, '#efe6cf', 0.37, 0.42, 0.11);
    } else if (item === 1) {
      box(pen, '#9cc0de', 0.25, 0.33, 0.5, 0.4, 0.08);
      for (const x of [0.42, 0.56]) disc(pen, '#f6f0e4', x, x + 0.05, 0.1);
      line(pen, WHITE, 0.06, [0.5, 0.2, 0.5, 0.4]);
    } else {
      oval(pen, '#ecd0a0', 0.46, 0.42, 0.18, 0.1, -0.3);
      line(pen, WHITE, 0.05, [0.32, 0.68, 0.56, 0.64]);
      line(pen, DARK, 0.05, [0.58, 0.64, 0.72, 0.61]);
    }
  });
}

export function paintBookcase(pen: Pen, length: number, depth: number, variant: number): void {
  const roll = dice(variant);
  shelve(pen, WOOD, length, depth, (top) => {
    for (
      let x = 0.18, width = 0.08;
      x + width < length - 0.17;
      x += width + 0.012, width = roll(0.055, 0.1)
    ) {
      const height = roll(0.2, 0.29);
      box(pen, SPINES[Math.floor(roll(0, SPINES.length))], x, top + 0.3 - height, width, height);
      box(pen, '#ffffff60', x, top + 0.2, width, 0.025);
    }
  });
}

export function paintLarder(pen: Pen, length: number, depth: number, variant: number): void {
  const roll = dice(variant);
  shelve(pen, STEEL, length, depth, (top) => {
    for (let x = 0.19; x < length - 0.32; x += 0.215) {
      box(
        pen,
        ['#c8a468', '#a86058', '#7fa176', '#d8cebc'][Math.floor(roll(0, 4))],
        x,
        top + 0.07,
        0.17,
        0.23,
        0.045,
      );
      box(pen, WHITE, x + 0.025, top + 0.03, 0.12, 0.05);
      box(pen, '#ffffff90', x + 0.035, top + 0.15, 0.1, 0.08);
    }
  });
}

export function paintWashers(pen: Pen, length: number, depth: number, variant: number): void {
  tiled(pen, length, depth, (index) => {
    box(pen, WHITE, 0.14, 0.13, 0.72, 0.74, 0.08);
    box(pen, STEEL, 0.2, 0.18, 0.3, 0.07, 0.02);
    disc(pen, DARK, 0.74, 0.215, 0.04);
    disc(pen, STEEL, 0.5, 0.56, 0.26);
    disc(pen, '#222b44', 0.5, 0.56, 0.2);
    for (const sock of [0, 1])
      ring(
        pen,
        SPINES[(index + variant + 3 * sock) % SPINES.length],
        0.1,
        0.5,
        0.56,
        0.11,
        sock * 2,
        sock * 2 + 1.9,
      );
    ring(pen, '#ffffff90', 0.025, 0.5, 0.56, 0.16, 3.6, 4.7);
  });
}

/** Two shelves a tile, each 0.3 high. */
function shelve(
  pen: Pen,
  frame: string,
  length: number,
  depth: number,
  fill: (top: number) => void,
): void {
  tiled(pen, 1, depth, () => {
    box(pen, frame, 0.12, 0.12, length - 0.24, 0.76, 0.04);
    for (const top of [0.17, 0.53]) {
      box(pen, '#241c22', 0.16, top, length - 0.32, 0.3);
      fill(top);
    }
  });
}
