import { box, line, turned, type Pen } from '../shapes.ts';

/** The tint of a tile whose painted cost is below (-1), at (0) or above (1) that of plating. */
export function costColour(sign: number): string {
  return sign < 0 ? '#4d94f0' : sign > 0 ? '#e0628a' : '#b9bfce';
}

/**
 * Hatches for low and high costs lean opposite ways, so that they can be told apart without colour.
 */
export function paintCostHatch(pen: Pen, sign: number): void {
  const colour = costColour(sign);
  box(pen, '#141a2c80', 0, 0, 1, 1);
  box(pen, `${colour}55`, 0.03, 0.03, 0.94, 0.94, 0.08);
  turned(pen, sign < 0 ? 1 : 0, () => {
    for (let x = -1; x <= 1; x += 0.25) {
      line(pen, `${colour}90`, sign > 0 ? 0.07 : 0.035, [x, 1, x + 1, 0]);
    }
  });
}
