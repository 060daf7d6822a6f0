import { mipmapOf, repaintCountOf } from '../scenes/textures.ts';
import type { Drawing, Matrix, PixelBox } from './drawing.ts';

/** Smoothing and antialiasing can touch a pixel just outside a shape. */
const FRINGE_PIXELS = 1;

type Rectangle = [x: number, y: number, width: number, height: number];

/** The codes in a recorded path. Each is followed by the arguments of the call that it stands for. */
const [MOVE, LINE, ARC, CLOSE] = [0, 1, 2, 3];

/** The settings of a 2D context that `save` and `restore` keep. */
class ContextState {
  matrix: Matrix = [1, 0, 0, 1, 0, 0];
  globalAlpha = 1;
  globalCompositeOperation: GlobalCompositeOperation = 'source-over';
  imageSmoothingEnabled = true;
  imageSmoothingQuality: ImageSmoothingQuality = 'low';
  fillStyle = '#000';
  strokeStyle = '#000';
  lineWidth = 1;
  lineJoin: CanvasLineJoin = 'miter';
  miterLimit = 10;

  copyFrom(other: ContextState): this {
    this.matrix = other.matrix;
    this.globalAlpha = other.globalAlpha;
    this.globalCompositeOperation = other.globalCompositeOperation;
    this.imageSmoothingEnabled = other.imageSmoothingEnabled;
    this.imageSmoothingQuality = other.imageSmoothingQuality;
    this.fillStyle = other.fillStyle;
    this.strokeStyle = other.strokeStyle;
    this.lineWidth = other.lineWidth;
    this.lineJoin = other.lineJoin;
    this.miterLimit = other.miterLimit;
    return this;
  }
}

/**
 * Stands in for the canvas's 2D context, and lists what Phaser draws instead of drawing it. It has
 * the calls that Phaser makes for images, particles, containers and `Graphics` in flat colours.
 * A path takes the transform that holds when it is filled or stroked.
 */
export class RecordingContext extends ContextState {
  private drawings: Drawing[] = [];
  private saved: ContextState[] = [];
  private path: number[] = [];
  private pathBounds = new Bounds();

  /** Returns what has been drawn, from back to front, and starts afresh. */
  takeDrawings(): Drawing[] {
    const { drawings } = this;
    this.drawings = [];
    this.saved = [];
    return drawings;
  }

  save(): void {
    this.saved.push(new ContextState().copyFrom(this));
  }

  restore(): void {
    this.copyFrom(this.saved.pop() ?? this);
  }

  setTransform(...matrix: Matrix): void {
    this.matrix = matrix;
  }

  transform(...[a, b, c, d, e, f]: Matrix): void {
    const [xx, xy, yx, yy, x, y] = this.matrix;
    this.matrix = [
      xx * a + yx * b,
      xy * a + yy * b,
      xx * c + yx * d,
      xy * c + yy * d,
      xx * e + yx * f + x,
      xy * e + yy * f + y,
    ];
  }

  translate(x: number, y: number): void {
    this.transform(1, 0, 0, 1, x, y);
  }

  scale(x: number, y: number): void {
    this.transform(x, 0, 0, y, 0, 0);
  }

  rotate(angle: number): void {
    this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0);
  }

  beginPath(): void {
    this.path = [];
    this.pathBounds = new Bounds();
  }

  moveTo(x: number, y: number): void {
    this.path.push(MOVE, x, y);
    this.pathBounds.add(x, y);
  }

  lineTo(x: number, y: number): void {
    this.path.push(LINE, x, y);
    this.pathBounds.add(x, y);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, isReversed: boolean): void {
    this.path.push(ARC, x, y, radius, from, to, Number(isReversed));
    this.pathBounds.add(x - radius, y - radius).add(x + radius, y + radius);
  }

  closePath(): void {
    this.path.push(CLOSE);
  }

  fill(): void {
    const { fillStyle } = this;
    const path = this.path.slice();
    this.record(this.pathBounds, 0, ['fill', fillStyle, ...path], (context) => {
      context.fillStyle = fillStyle;
      trace(context, path);
      context.fill();
    });
  }

  stroke(): void {
    const { strokeStyle, lineWidth, lineJoin, miterLimit } = this;
    const path = this.path.slice();
    // A sharp corner sticks out by up to the miter limit. A single arc or line has no corner.
    const hasCorners = path.length > 7;
    const reach = (lineWidth / 2) * (hasCorners ? miterLimit : 1);
    const inputs = ['stroke', strokeStyle, lineWidth, lineJoin, miterLimit, ...path];
    this.record(this.pathBounds, reach, inputs, (context) => {
      context.strokeStyle = strokeStyle;
      context.lineWidth = lineWidth;
      context.lineJoin = lineJoin;
      context.miterLimit = miterLimit;
      trace(context, path);
      context.stroke();
    });
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const { fillStyle } = this;
    const bounds = new Bounds().add(x, y).add(x + width, y + height);
    this.record(bounds, 0, ['rectangle', fillStyle, x, y, width, height], (context) => {
      context.fillStyle = fillStyle;
      context.fillRect(x, y, width, height);
    });
  }

  drawImage(image: HTMLCanvasElement, ...places: [...Rectangle, ...Rectangle]): void {
    const { imageSmoothingEnabled: isSmooth, imageSmoothingQuality: quality } = this;
    const [left, top, columns, rows, x, y, width, height] = places;
    const scale = Math.hypot(this.matrix[0], this.matrix[1]) * Math.abs(width / columns);
    const bounds = new Bounds().add(x, y).add(x + width, y + height);
    const inputs = [image, repaintCountOf(image), isSmooth, quality, ...places];
    this.record(bounds, 0, inputs, (context) => {
      context.imageSmoothingEnabled = isSmooth;
      const source = isSmooth && quality === 'medium' ? mipmapOf(image, scale) : image;
      const [across, down] = [source.width / image.width, source.height / image.height];
      context.drawImage(
        source,
        left * across,
        top * down,
        columns * across,
        rows * down,
        x,
        y,
        width,
        height,
      );
    });
  }

  /** Adds a drawing that stays within `reach` of `bounds`, both in the current transform's units. */
  private record(bounds: Bounds, reach: number, inputs: unknown[], paint: Drawing['draw']): void {
    const { matrix, globalAlpha, globalCompositeOperation } = this;
    inputs.push(globalAlpha, globalCompositeOperation, ...matrix);
    this.drawings.push({
      box: bounds.toPixels(matrix, reach),
      inputs,
      draw(context) {
        context.setTransform(...matrix);
        context.globalAlpha = globalAlpha;
        context.globalCompositeOperation = globalCompositeOperation;
        paint(context);
      },
    });
  }
}

/** The smallest rectangle round some points. */
class Bounds {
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

function trace(context: CanvasRenderingContext2D, path: readonly number[]): void {
  context.beginPath();
  let at = 0;
  const next = (): number => path[at++];
  while (at < path.length) {
    const code = next();
    if (code === MOVE) context.moveTo(next(), next());
    else if (code === LINE) context.lineTo(next(), next());
    else if (code === ARC) context.arc(next(), next(), next(), next(), next(), next() === 1);
    else context.closePath();
  }
}
