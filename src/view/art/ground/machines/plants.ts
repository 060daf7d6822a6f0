import { dice } from '../../noise.ts';
import { box, disc, fade, orb, oval, ring, tiled, TURN, type Pen } from '../../shapes.ts';
import { STEEL } from './machine-painter.ts';

const LEAVES = ['#3f6450', '#56805f', '#7fa176'];

export function paintPlanter(pen: Pen, length: number, depth: number, variant: number): void {
  const roll = dice(variant);
  paintBed(pen, length, depth);
  for (let y = 0.5; y <= depth - 0.5; y += 0.5) {
    for (let x = 0.5; x <= length - 0.5; x += 0.5) {
      const size = (x + y) % 1 ? 0.13 : 0.2;
      const plantY = y + roll(-0.05, 0.05);
      LEAVES.forEach((colour, whorl) => {
        const reach = size * (1 - whorl * 0.27);
        const spin = roll(0, TURN);
        for (let leaf = 0; leaf < 6; leaf++) {
          const angle = spin + (leaf * TURN) / 6;
          oval(
            pen,
            colour,
            x + reach * Math.cos(angle),
            plantY + reach * Math.sin(angle),
            reach * 0.9,
            reach * 0.42,
            angle,
          );
        }
      });
      disc(pen, roll(0, 1) < 0.6 ? '#e6b3c8' : '#efe6cf', x, plantY, size * 0.27);
    }
  }
}

export function paintTrees(pen: Pen, length: number, depth: number, variant: number): void {
  const roll = dice(variant);
  paintBed(pen, length, depth);
  const radius = depth / 2 - 0.08;
  for (let tree = 0; tree <= length - depth; tree++) {
    const [x, y] = [depth / 2 + tree, depth / 2];
    ['#284838', ...LEAVES].forEach((colour, tier) => {
      const reach = radius * (0.68 - tier * 0.15);
      const lean = radius * tier * 0.05;
      for (let angle = roll(0, 1), bough = 0; bough < 9; bough++, angle += TURN / 9)
        disc(
          pen,
          colour,
          x - lean + reach * Math.cos(angle),
          y - lean + reach * Math.sin(angle),
          radius * roll(0.24, 0.34),
        );
      disc(pen, colour, x - lean, y - lean, reach);
    });
    for (let fruit = 0; fruit < 6 * depth; fruit++) {
      const reach = radius * roll(0.25, 0.8);
      disc(
        pen,
        '#eab4b8',
        x + reach * Math.cos(fruit * 2.4),
        y + reach * Math.sin(fruit * 2.4),
        0.04,
      );
    }
  }
}

export function paintVats(pen: Pen, length: number, depth: number, variant: number): void {
  const roll = dice(variant);
  box(pen, STEEL, 0.12, 0.12, length - 0.24, depth - 0.24, 0.3);
  box(
    pen,
    fade(pen, 0, 0, length, depth, ['#3c7468', '#1f4648']),
    0.17,
    0.17,
    length - 0.34,
    depth - 0.34,
    0.26,
  );
  tiled(pen, length, depth, () => {
    for (let i = 0; i < 4; i++) {
      orb(pen, ['#7fa176c0', '#56805f00'], roll(0.38, 0.62), roll(0.38, 0.62), 0.2);
      ring(pen, '#d4ece0a0', 0.016, roll(0.28, 0.72), roll(0.28, 0.72), roll(0.02, 0.055));
    }
  });
}

function paintBed(pen: Pen, length: number, depth: number): void {
  box(pen, '#aab0b4', 0.1, 0.1, length - 0.2, depth - 0.2, 0.11);
  box(pen, '#2f2624', 0.15, 0.15, length - 0.3, depth - 0.3, 0.07);
}
