import type { Matrix, PixelBox } from './drawing.ts';

/** Smoothing and antialiasing can touch a pixel just outside a shape. */
const FRINGE_PIXELS = 1;

/** The smallest rectangle round some points. */
export class Bounds {
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  add(x: number, y: number): this {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x);
    this.bottom = Math.max(this.bottom, y);
    return this;
  }

  /** The pixels that the rectangle can touch, once it is widened by `reach` and transformed. */
  toPixels([a, b, c, d, e, f]: Matrix, reach: number): PixelBox {
    const x = (this.left + this.right) / 2;
    const y = (this.top + this.bottom) / 2;
    const halfWidth = this.right - x + reach;
    const halfHeight = this.bottom - y + reach;
    const across = Math.abs(a * halfWidth) + Math.abs(c * halfHeight) + FRINGE_PIXELS;
    const down = Math.abs(b * halfWidth) + Math.abs(d * halfHeight) + FRINGE_PIXELS;
    return {
      left: Math.floor(a * x + c * y + e - across),
      top: Math.floor(b * x + d * y + f - down),
      right: Math.ceil(a * x + c * y + e + across),
      bottom: Math.ceil(b * x + d * y + f + down),
    };
  }
}
