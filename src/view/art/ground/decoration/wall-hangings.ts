import { dice } from '../../noise.ts';
import { box, disc, line, oval, ring, type Pen } from '../../shapes.ts';

/**
 * Paints an object on a wall tile whose room lies to the north. It shows the purpose of a room that
 * has no machinery.
 */
export type Hanging = (pen: Pen) => void;

const STEEL = '#9aa4ba';
const DARK = '#141a2c';

export const pinboard: Hanging = (pen) => {
  box(pen, '#8a6c50', 0.12, 0.2, 0.76, 0.4, 0.04);
  ['#ece4d4', '#9ab4d4', '#d8b0b8'].forEach((colour, i) => {
    const y = 0.25 + 0.07 * (i % 2);
    box(pen, colour, 0.18 + 0.225 * i, y, 0.18, 0.23);
    disc(pen, DARK, 0.27 + 0.225 * i, y + 0.04, 0.018);
  });
};

export const vines: Hanging = (pen) => {
  const roll = dice(2);
  line(pen, '#3f6450', 0.035, [0.08, 0.36, 0.3, 0.24, 0.6, 0.4, 0.92, 0.26]);
  for (let i = 0; i < 13; i++)
    oval(
      pen,
      i % 2 ? '#56805f' : '#7fa176',
      0.12 + i * 0.063,
      roll(0.14, 0.48),
      0.09,
      0.048,
      roll(0, 3),
    );
  for (const x of [0.3, 0.72]) disc(pen, '#e6b3c8', x, 0.32, 0.04);
};

export const pipework: Hanging = (pen) => {
  line(pen, '#a98f7e', 0.07, [0.1, 0.5, 0.1, 0.28, 0.9, 0.28, 0.9, 0.5]);
  line(pen, STEEL, 0.05, [0.22, 0.45, 0.78, 0.45]);
  disc(pen, DARK, 0.5, 0.33, 0.14);
  disc(pen, '#dfe4ee', 0.5, 0.33, 0.105);
  line(pen, DARK, 0.025, [0.5, 0.33, 0.56, 0.27]);
};

export const toolRack: Hanging = (pen) => {
  box(pen, DARK, 0.12, 0.18, 0.76, 0.42, 0.04);
  for (const x of [0.27, 0.5, 0.73]) line(pen, STEEL, 0.045, [x, 0.33, x, 0.53]);
  box(pen, STEEL, 0.19, 0.25, 0.16, 0.08);
  ring(pen, STEEL, 0.035, 0.5, 0.28, 0.045, -0.7, 3.8);
  line(pen, '#a98f7e', 0.08, [0.73, 0.26, 0.73, 0.37]);
};

export const monitors: Hanging = (pen) => {
  for (const x of [0.1, 0.52]) {
    box(pen, STEEL, x, 0.22, 0.38, 0.34, 0.04);
    box(pen, '#16264e', x + 0.025, 0.245, 0.33, 0.29, 0.03);
  }
  line(pen, '#a9c6f8', 0.02, [0.16, 0.42, 0.24, 0.42, 0.28, 0.3, 0.33, 0.48, 0.42, 0.4]);
  for (const y of [0.3, 0.38, 0.46]) box(pen, '#a9c6f8', 0.58, y, 0.5 - y * 0.8, 0.025);
};

export const lockers: Hanging = (pen) => {
  for (const x of [0.12, 0.38, 0.64]) {
    box(pen, '#7f8aa0', x, 0.18, 0.24, 0.42, 0.03);
    for (const y of [0.24, 0.3]) box(pen, DARK, x + 0.05, y, 0.14, 0.025);
    disc(pen, '#dfe4ee', x + 0.18, 0.45, 0.02);
  }
};
