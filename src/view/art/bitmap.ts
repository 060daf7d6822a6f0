import { mix } from './noise.ts';
import type { Pen } from './shapes.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

export function rgbOf(colour: string): Rgb {
  const bits = parseInt(colour.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

export function blend(from: Rgb, to: Rgb, t: number): Rgb {
  return [mix(from[0], to[0], t), mix(from[1], to[1], t), mix(from[2], to[2], t)];
}

export function scratchPen(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  // The hint keeps these many small canvases off the GPU.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser has no 2D canvas');
  return pen;
}

/**
 * Frees a canvas's pixels now. Otherwise they are kept until the next full garbage collection, and
 * iOS 16 refuses new canvases once the old ones pass its cap.
 */
export function releaseCanvas(canvas: { width: number; height: number }): void {
  canvas.width = canvas.height = 0;
}

/** Draws pixels over a rectangle. Unlike putImageData, this scales and blends them. */
export function stretch(
  pen: Pen,
  image: ImageData,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const scratch = scratchPen(image.width, image.height);
  scratch.putImageData(image, 0, 0);
  pen.drawImage(scratch.canvas, x, y, width, height);
  releaseCanvas(scratch.canvas);
}
