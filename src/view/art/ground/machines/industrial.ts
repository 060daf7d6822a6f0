import { dice } from '../../noise.ts';
import { box, disc, fade, line, orb, ring, tiled, TURN, type Pen } from '../../shapes.ts';
import { DARK, STEEL } from './machine-painter.ts';

const CRATES = ['#7f8aa0', '#968a6c', '#5f7f86', '#8a7f92'];

export function paintReactor(pen: Pen, length: number, depth: number): void {
  const x = length / 2;
  const y = depth / 2;
  const radius = y * 0.9 - 0.05;
  for (const side of [-1, 1]) {
    const pipe = [0.24, y + side * (y - 0.24), length - 0.24, y - side * (y - 0.24)];
    line(pen, DARK, 0.1 + depth * 0.06, pipe);
    line(pen, '#66759a', 0.04 + depth * 0.06, pipe);
  }
  disc(pen, DARK, x, y + 0.03, radius + 0.02);
  disc(pen, fade(pen, x - radius, 0, x + radius, depth, ['#c3cde2', '#4d5878']), x, y, radius);
  disc(pen, '#222b44', x, y, radius * 0.9);
  orb(pen, ['#ffffff', '#c3d0ff', '#6a76dc', '#30347e', '#1a1f45'], x, y, radius * 0.7);
  const coils = 4 + depth * 4;
  for (let coil = 0; coil < coils; coil++) {
    const from = (coil * TURN) / coils;
    const to = from + (TURN * 0.68) / coils;
    ring(pen, coil === 2 ? '#3a3440' : '#a98f7e', radius * 0.17, x, y, radius * 0.78, from, to);
    ring(pen, '#ffffff38', radius * 0.04, x, y, radius * 0.73, from, to);
  }
  for (let arc = 0; arc < 3; arc++) {
    const from = (arc * TURN) / 3;
    ring(pen, '#dfe6ffb0', radius * 0.025, x, y, radius * 0.53, from, from + 1.5);
    ring(pen, '#222b44', radius * 0.07, x, y, radius * 0.36, from + 1, from + 2.6);
  }
}

export function paintCrates(pen: Pen, length: number, depth: number, variant: number): void {
  const roll = dice(variant);
  tiled(pen, length, depth, (index) => {
    const colour = CRATES[(index + variant) % CRATES.length];
    pen.translate(0.5, 0.5);
    pen.rotate(roll(-0.08, 0.08));
    box(pen, DARK, -0.39, -0.38, 0.79, 0.81, 0.07);
    box(pen, colour, -0.38, -0.38, 0.76, 0.76, 0.06);
    box(pen, '#11162758', -0.28, -0.28, 0.56, 0.56, 0.03);
    for (const lean of [-0.27, 0.27]) line(pen, colour, 0.09, [-0.27, lean, 0.27, -lean]);
    line(pen, '#ffffff58', 0.025, [-0.355, 0.32, -0.355, -0.355, 0.32, -0.355]);
    box(pen, '#dcdad2', -0.11, -0.075, 0.22, 0.15, 0.02);
    box(pen, '#414e70', -0.07, -0.02, 0.14, 0.04);
  });
}

export function paintConsole(pen: Pen, length: number, depth: number, variant: number): void {
  const roll = dice(variant);
  const bottom = depth - 0.36;
  box(pen, STEEL, 0.14, 0.14, length - 0.28, bottom - 0.12, 0.07);
  box(
    pen,
    fade(pen, 0, 0, 0, bottom, ['#101c42', '#24448a']),
    0.17,
    0.17,
    length - 0.34,
    bottom - 0.18,
    0.05,
  );
  for (let x = 0.2; x < length - 0.25; x += 0.125) {
    box(pen, roll(0, 1) < 0.3 ? '#dfe6f5' : '#66759a', x, bottom + 0.08, 0.09, 0.11);
  }
  if (depth === 1) {
    const trace = Array.from({ length: length * 6 }, (_, i) => [
      0.24 + (i * (length - 0.48)) / (length * 6 - 1),
      roll(0.26, 0.54),
    ]);
    line(pen, '#a9c6f8', 0.025, trace.flat());
    return;
  }
  // A table this deep has room for a chart of the system.
  const x = length / 2;
  const y = bottom / 2 + 0.08;
  orb(pen, ['#ffffff', '#a9c6f880', '#a9c6f800'], x, y, 0.22);
  for (let orbit = 0.26; orbit < y - 0.2; orbit += 0.19) {
    const angle = roll(0, TURN);
    ring(pen, '#8fb2f080', 0.018, x, y, orbit);
    disc(pen, '#dbe8ff', x + orbit * Math.cos(angle), y + orbit * Math.sin(angle), 0.045);
  }
}

export function paintFuelTanks(pen: Pen, length: number, depth: number): void {
  tiled(pen, 1, depth, () => {
    for (const y of [0.15, 0.52]) {
      line(pen, STEEL, 0.1, [0.16, y + 0.165, 0.3, y + 0.165]);
      const shell = fade(pen, 0, y, 0, y + 0.33, ['#b7c1d4', '#eef2f8', '#a2adc3', '#5d6988']);
      box(pen, shell, 0.2, y, length - 0.33, 0.33, 0.16);
      box(pen, '#4a6ba0', 0.36, y, 0.1, 0.33);
    }
    box(pen, DARK, length - 0.36, 0.12, 0.06, 0.76);
  });
}
