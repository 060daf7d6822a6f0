import type Phaser from 'phaser';
import type { Station } from '../../station/station.ts';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

export interface OutlineStyle {
  readonly colour: number;
  /** How many times thicker than its usual line. */
  readonly weight: number;
  readonly isDashed?: boolean;
}

/** Draws a line along each side of `cells` that faces a cell outside. */
export function drawCellOutline(
  pen: Phaser.GameObjects.Graphics,
  station: Station,
  cells: Iterable<number>,
  isOutside: (cell: number) => boolean,
  { colour, weight, isDashed }: OutlineStyle,
): void {
  const half = isDashed ? 0.25 : 0.5;
  for (const cell of cells) {
    const { x, y } = station.centreOf(cell);
    for (const [dx, dy] of SIDES) {
      const beyond = station.cellAt(x + dx, y + dy);
      if (beyond === undefined || !isOutside(beyond)) continue;
      // The glow is on the inside, which tells the two sides apart.
      for (const [width, alpha] of [
        [0.36, 0.1],
        [0.18, 0.14],
        [0.05 * weight, 0.85],
      ]) {
        const [midX, midY] = [x + (dx * (1 - width)) / 2, y + (dy * (1 - width)) / 2];
        pen.lineStyle(width, colour, alpha);
        pen.lineBetween(midX - dy * half, midY - dx * half, midX + dy * half, midY + dx * half);
      }
    }
  }
}
