import type { Point } from '../../../pathfinding/index.ts';
import type { Pen } from '../shapes.ts';
import type { Nebula } from './nebula.ts';

export interface Circle extends Point {
  readonly radius: number;
}

/**
 * A theme's scenery. Lengths are in units that give the sky an area of 1, so that it fills as much of
 * a phone as of a monitor. The station hides the middle, so the sights keep to the corners.
 */
export interface ThemeBackdrop {
  readonly nebula: Nebula;
  /** The largest body in the sky. */
  readonly world: (width: number, height: number) => Circle;
  readonly paint: (pen: Pen, width: number, height: number) => void;
}

/** Paints with the pen moved and scaled, so that `circle` is the unit circle. */
export function within(pen: Pen, { x, y, radius }: Circle, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius, radius);
  paint();
  pen.restore();
}
