import { dice } from '../../noise.ts';
import { box, disc, fade, line, oval, polygon, ring, tiled, TURN, type Pen } from '../../shapes.ts';
import { DARK, STEEL, WHITE, WOOD } from './machine-painter.ts';

export function paintRadios(pen: Pen, length: number, depth: number, variant: number): void {
  tiled(pen, length, depth, (index) => {
    box(pen, '#7c8494', 0.13, 0.15, 0.74, 0.7, 0.06);
    if ((index + variant) % 2) {
      line(pen, '#4a2e20', 0.025, [0.32, 0.52, 0.5, 0.62, 0.68, 0.52]);
      for (const x of [0.32, 0.68]) {
        disc(pen, DARK, x, 0.39, 0.16);
        ring(pen, WHITE, 0.06, x, 0.39, 0.08);
      }
      for (let x = 0.24; x < 0.75; x += 0.14) box(pen, WHITE, x, 0.69, 0.1, 0.08);
      return;
    }
    box(pen, '#efe6cf', 0.2, 0.22, 0.6, 0.18, 0.03);
    for (let x = 0.25; x < 0.78; x += 0.07) box(pen, DARK, x, 0.25, 0.015, 0.07);
    box(pen, '#8a5048', 0.57, 0.22, 0.025, 0.18);
    for (let y = 0.49; y < 0.78; y += 0.08) box(pen, DARK, 0.2, y, 0.27, 0.04);
    disc(pen, DARK, 0.66, 0.63, 0.13);
    line(pen, WHITE, 0.03, [0.66, 0.63, 0.72, 0.56]);
  });
}

export function paintTelescope(pen: Pen, length: number, depth: number): void {
  pen.translate(length / 2, depth / 2);
  pen.scale(depth, depth);
  disc(pen, '#66759a', 0, 0, 0.34);
  ring(pen, '#c8b48c', 0.03, 0, 0, 0.28);
  const reach = Math.max(0.42, length / depth / 2 - 0.16);
  pen.rotate(-0.75 * (depth / length) ** 2);
  box(pen, '#11162770', -reach, -0.04, 2 * reach, 0.22, 0.06);
  box(pen, '#c8b48c', -reach, -0.05, reach, 0.1, 0.02);
  box(
    pen,
    fade(pen, 0, -0.12, 0, 0.12, ['#ffffff', STEEL]),
    -reach * 0.55,
    -0.12,
    reach * 1.4,
    0.24,
    0.03,
  );
  box(pen, '#414e70', reach - 0.18, -0.15, 0.16, 0.3, 0.03);
  oval(pen, '#a9c6f8', reach - 0.02, 0, 0.04, 0.13, 0);
}

export function paintWorkbench(pen: Pen, length: number, depth: number, variant: number): void {
  box(pen, WOOD, 0.12, 0.14, length - 0.24, depth - 0.28, 0.04);
  tiled(pen, length, depth, (index) => {
    const item = (index + variant) % 3;
    if (item === 0) {
      for (let tooth = 0; tooth < 8; tooth++)
        ring(pen, '#414e70', 0.12, 0.48, 0.5, 0.2, (tooth * TURN) / 8, ((tooth + 0.55) * TURN) / 8);
      ring(pen, '#414e70', 0.12, 0.48, 0.5, 0.13);
    } else if (item === 1) {
      line(pen, '#4a2e20', 0.06, [0.3, 0.72, 0.5, 0.36]);
      line(pen, WHITE, 0.11, [0.4, 0.3, 0.6, 0.41]);
      for (const y of [0.58, 0.7]) ring(pen, WHITE, 0.03, y + 0.04, y, 0.035);
    } else {
      box(pen, '#3a5c94', 0.22, 0.25, 0.56, 0.5);
      ring(pen, WHITE, 0.018, 0.42, 0.46, 0.12);
      line(pen, WHITE, 0.018, [0.3, 0.67, 0.7, 0.67, 0.7, 0.46, 0.42, 0.46]);
    }
  });
}

export function paintSickbed(pen: Pen, length: number, depth: number): void {
  tiled(pen, 1, depth, () => {
    box(pen, '#b4c0d8', 0.13, 0.15, length - 0.26, 0.7, 0.1);
    box(pen, WHITE, 0.18, 0.27, length > 1 ? 0.3 : 0.17, 0.46, 0.07);
    const fold = length > 1 ? 0.58 : 0.41;
    box(pen, '#6c9ca0', fold, 0.15, length - fold - 0.13, 0.7, 0.08);
    const x = (fold + length - 0.13) / 2;
    box(pen, WHITE, x - 0.04, 0.38, 0.08, 0.24);
    box(pen, WHITE, x - 0.12, 0.46, 0.24, 0.08);
    for (const y of [0.15, 0.85]) line(pen, WHITE, 0.04, [0.34, y, length - 0.3, y]);
  });
}

/** Never a whole suit, which would be taken for one of the crew. */
export function paintSuitLockers(pen: Pen, length: number, depth: number, variant: number): void {
  tiled(pen, length, depth, (index) => {
    box(pen, STEEL, 0.13, 0.13, 0.74, 0.74, 0.06);
    box(pen, '#222b44', 0.17, 0.17, 0.66, 0.66, 0.04);
    if ((index + variant) % 4 === 3) {
      for (const x of [0.24, 0.53]) {
        box(pen, '#c3cde2', x, 0.3, 0.15, 0.42, 0.04);
        box(pen, '#c3cde2', x, 0.58, 0.25, 0.15, 0.06);
        box(pen, '#66759a', x, 0.36, 0.15, 0.05);
      }
      return;
    }
    box(pen, STEEL, 0.33, 0.64, 0.34, 0.12, 0.03);
    disc(pen, '#c3cde2', 0.5, 0.46, 0.24);
    oval(pen, '#2f4f80', 0.5, 0.46, 0.175, 0.125, 0);
    oval(pen, '#ffffff90', 0.44, 0.42, 0.05, 0.025, -0.5);
  });
}

/** It is squat and grey, so that nobody mistakes it for the pod. */
export function paintTug(pen: Pen, length: number, depth: number, variant: number): void {
  const roll = dice(variant);
  tiled(pen, 1, depth, () => {
    const nose = length - 0.14;
    for (const y of [0.16, 0.68]) {
      polygon(pen, '#414e70', [0.12, y - 0.02, 0.3, y + 0.08, 0.12, y + 0.18]);
      box(pen, STEEL, 0.2, y, length * 0.45, 0.16, 0.06);
    }
    const shell = fade(pen, 0, 0.28, 0, 0.72, [WHITE, '#a2adc3']);
    polygon(pen, shell, [
      0.2,
      0.28,
      nose - 0.22,
      0.28,
      nose,
      0.4,
      nose,
      0.6,
      nose - 0.22,
      0.72,
      0.2,
      0.72,
    ]);
    box(pen, '#24448a', nose - 0.28, 0.38, 0.18, 0.24, 0.06);
    box(pen, '#968a6c', 0.3, 0.28, roll(0.06, 0.16) * length, 0.44);
  });
}
