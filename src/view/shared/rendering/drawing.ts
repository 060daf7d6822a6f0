/** A rectangle of whole canvas pixels. `right` and `bottom` lie just outside it. */
export interface PixelBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** A drawing, or a part of one, as it is compared from one frame to the next. */
export interface DrawingPart {
  /** It changes no pixel outside this box. */
  readonly box: PixelBox;
  /** Everything that decides its pixels. Two parts with equal inputs look the same. */
  readonly inputs: readonly unknown[];
}

/** One recorded call that puts pixels on the canvas. */
export interface Drawing extends DrawingPart {
  /**
   * The segments of a line that has several, or else the drawing itself. A line that has changed is compared segment
   * by segment, so that when a route gets shorter, only its changed end is painted again.
   */
  parts(): readonly DrawingPart[];
  /** It may leave out what lies outside `clip`. */
  draw(context: CanvasRenderingContext2D, clip: PixelBox): void;
}

export function intersects(a: PixelBox, b: PixelBox): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
