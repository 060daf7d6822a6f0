/** A rectangle of whole canvas pixels. `right` and `bottom` lie just outside it. */
export interface PixelBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** One recorded call that puts pixels on the canvas. */
export interface Drawing {
  /** It changes no pixel outside this box. */
  readonly box: PixelBox;
  /** Everything that decides its pixels. Two drawings with equal inputs look the same. */
  readonly inputs: readonly unknown[];
  draw(context: CanvasRenderingContext2D): void;
}

export function intersects(a: PixelBox, b: PixelBox): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
