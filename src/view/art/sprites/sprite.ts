import { INK } from '../palette.ts';
import { box, orb, type Pen } from '../shapes.ts';

/**
 * An image that is drawn around the origin, in tiles. Textures are cached by name, so different
 * images need different names.
 */
export interface Sprite {
  readonly name: string;
  /** The side of the square that holds it. */
  readonly span: number;
  /** The height of a sprite that is far wider than it is tall. `span` is then its width. */
  readonly height?: number;
  /**
   * Whether it has no sharp edge. Then it needs few pixels and no smoothing, which is slow without
   * a GPU.
   */
  readonly isSoft?: boolean;
  /** The smallest tile size, in page pixels, at which it can be recognised, if not the default. */
  readonly legibleAt?: number;
  readonly paint: (pen: Pen) => void;
}

/** Values of `legibleAt`. */
export const LEGIBLE = { thing: 21, mark: 26, name: 33 };

export const EDGE = 0.022;

/** A rounded box with a dark edge. */
export function inkedBox(
  pen: Pen,
  paint: string | CanvasGradient,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  box(pen, INK, x - EDGE, y - EDGE, width + 2 * EDGE, height + 2 * EDGE, radius + EDGE);
  box(pen, paint, x, y, width, height, radius);
}

/** Paints four times, a quarter turn apart. */
export function fourWays(pen: Pen, paint: () => void): void {
  for (let quarter = 0; quarter < 4; quarter++) {
    paint();
    pen.rotate(Math.PI / 2);
  }
}

/** `colour` is '#rrggbb'. */
export function glow(colour: string, span: number): Sprite {
  const colours = ['ff', 'b8', '68', '30', '0e', '00'].map((alpha) => colour + alpha);
  const paint = (pen: Pen): void => orb(pen, colours, 0, 0, span / 2);
  return { name: `glow ${colour} ${span}`, span, isSoft: true, paint };
}
