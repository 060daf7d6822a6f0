import { box, disc, line, oval, polygon, ring, type Pen } from '../../shapes.ts';

/** Something that the crew dropped, round the origin. It is far smaller than any fixture, and unlit. */
export type DroppedItem = (pen: Pen) => void;

const PAPER = '#f6eedc';
const PENCIL = '#5c5468';

export const note: DroppedItem = (pen) => {
  box(pen, '#d8ccb4', -0.07, -0.1, 0.2, 0.26);
  pen.rotate(0.4);
  box(pen, PAPER, -0.12, -0.14, 0.2, 0.26);
  for (const y of [-0.08, -0.03, 0.02]) box(pen, PENCIL, -0.09, y, 0.1 - y / 2, 0.015);
};

export const mug: DroppedItem = (pen) => {
  oval(pen, '#5a382480', 0.15, 0.03, 0.13, 0.08, 0.3);
  ring(pen, PAPER, 0.028, -0.08, -0.08, 0.04);
  box(pen, PAPER, -0.16, -0.07, 0.18, 0.14, 0.025);
  oval(pen, '#4a2e20', 0.02, 0, 0.025, 0.06, 0);
};

export const photograph: DroppedItem = (pen) => {
  box(pen, PAPER, -0.12, -0.13, 0.24, 0.27);
  box(pen, '#7f9cc0', -0.1, -0.11, 0.2, 0.18);
  for (const [x, top] of [
    [-0.04, -0.05],
    [0.045, -0.015],
  ]) {
    disc(pen, '#e8c8a8', x, top, 0.028);
    box(pen, PENCIL, x - 0.032, top + 0.03, 0.064, 0.04 - top);
  }
};

export const slippers: DroppedItem = (pen) => {
  for (const x of [-0.07, 0.08]) {
    oval(pen, '#e4d4c0', x, 0.02, 0.05, 0.13, 0);
    box(pen, '#8f5f72', x - 0.055, -0.12, 0.11, 0.13, 0.05);
    pen.rotate(0.35);
  }
};

export const bear: DroppedItem = (pen) => {
  for (const side of [-1, 1]) {
    disc(pen, '#7c5638', side * 0.06, -0.14, 0.032);
    line(pen, '#7c5638', 0.055, [side * 0.11, 0.01, 0, 0.02, side * 0.07, 0.15]);
  }
  disc(pen, '#8e6644', 0, 0.05, 0.07);
  disc(pen, '#8e6644', 0, -0.08, 0.07);
  disc(pen, '#e4d4c0', 0, -0.06, 0.028);
};

export const book: DroppedItem = (pen) => {
  box(pen, '#5b6c9e', -0.17, -0.12, 0.34, 0.24, 0.02);
  for (const x of [-0.15, 0.005]) {
    box(pen, PAPER, x, -0.1, 0.145, 0.2);
    for (const y of [-0.06, -0.01, 0.04]) box(pen, PENCIL, x + 0.025, y, 0.095, 0.012);
  }
};

export const spanner: DroppedItem = (pen) => {
  line(pen, '#565c70', 0.045, [-0.12, 0, 0.08, 0]);
  ring(pen, '#565c70', 0.04, 0.14, 0, 0.05, 0.8, 5.5);
  ring(pen, '#565c70', 0.03, -0.17, 0, 0.035);
};

export const leaves: DroppedItem = (pen) => {
  for (let i = 0; i < 4; i++)
    oval(
      pen,
      i % 2 ? '#56744c' : '#e6c4cc',
      0.16 * Math.cos(i * 2),
      0.14 * Math.sin(i * 2.7),
      0.065,
      0.03,
      i,
    );
};

export const footprints: DroppedItem = (pen) => {
  for (const side of [-1, 1]) {
    oval(pen, '#4a403c60', side * 0.08, side * 0.1 - 0.04, 0.045, 0.075, 0);
    disc(pen, '#4a403c60', side * 0.08, side * 0.1 + 0.08, 0.036);
  }
};

/** Somebody was counting the days. */
export const tally: DroppedItem = (pen) => {
  for (const x of [-0.2, -0.14, -0.08, -0.02, 0.11, 0.17])
    line(pen, PAPER, 0.018, [x, -0.09, x + 0.01, 0.09]);
  line(pen, PAPER, 0.018, [-0.24, 0.06, 0.03, -0.05]);
};

export const paperPlane: DroppedItem = (pen) => {
  polygon(pen, PAPER, [0.19, 0, -0.14, -0.12, -0.09, 0, -0.14, 0.12]);
  polygon(pen, '#b8ac9c', [0.19, 0, -0.11, 0.035, -0.09, 0]);
};
