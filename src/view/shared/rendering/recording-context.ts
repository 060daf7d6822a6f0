import { mipmapOf, repaintCountOf } from '../scenes/textures.ts';
import { Bounds } from './bounds.ts';
import { intersects, type Drawing, type DrawingPart, type Matrix } from './drawing.ts';
import { RecordedPath, segmentsOf, trace, traceSegments, type Segment } from './recorded-path.ts';

interface LinePart extends DrawingPart {
  readonly segment: Segment;
}

type Rectangle = [x: number, y: number, width: number, height: number];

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
  private path = new RecordedPath();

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
    this.path = new RecordedPath();
  }

  moveTo(x: number, y: number): void {
    this.path.moveTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.path.lineTo(x, y);
  }

  arc(...arc: Parameters<RecordedPath['arc']>): void {
    this.path.arc(...arc);
  }

  closePath(): void {
    this.path.close();
  }

  fill(): void {
    const { fillStyle } = this;
    const codes = this.path.codes.slice();
    this.record(this.path.bounds, 0, ['fill', fillStyle, ...codes], (context) => {
      context.fillStyle = fillStyle;
      trace(context, codes);
      context.fill();
    });
  }

  stroke(): void {
    const { path, matrix, strokeStyle, lineWidth, lineJoin, miterLimit } = this;
    const codes = path.codes.slice();
    // A sharp corner sticks out by up to the miter limit.
    const reach = (lineWidth / 2) * (path.hasCorners ? miterLimit : 1);
    const style = ['stroke', strokeStyle, lineWidth, lineJoin, miterLimit];
    const strokePath = (context: CanvasRenderingContext2D): void => {
      context.strokeStyle = strokeStyle;
      context.lineWidth = lineWidth;
      context.lineJoin = lineJoin;
      context.miterLimit = miterLimit;
      context.stroke();
    };
    if (!path.isPolyline) {
      return this.record(path.bounds, reach, [...style, ...codes], (context) => {
        trace(context, codes);
        strokePath(context);
      });
    }
    const shared = [...style, ...this.sharedInputs()];
    let lineParts: LinePart[] | undefined;
    const parts = (): LinePart[] =>
      (lineParts ??= segmentsOf(codes).map((segment) => {
        const [fromX, fromY, toX, toY] = segment.ends;
        const box = new Bounds().add(fromX, fromY).add(toX, toY).toPixels(matrix, reach);
        return { segment, box, inputs: shared.concat(segment.ends) };
      }));
    const paint: Drawing['draw'] = (context, clip) => {
      // The canvas would work out the outline of the whole line before it clipped any.
      const near = parts().filter(({ box }) => intersects(box, clip));
      if (near.length === 0) return;
      traceSegments(
        context,
        near.map(({ segment }) => segment),
      );
      strokePath(context);
    };
    this.record(path.bounds, reach, [...style, ...codes], paint, parts);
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
  private record(
    bounds: Bounds,
    reach: number,
    inputs: unknown[],
    paint: Drawing['draw'],
    parts?: Drawing['parts'],
  ): void {
    const { matrix, globalAlpha, globalCompositeOperation } = this;
    inputs.push(...this.sharedInputs());
    const drawing: Drawing = {
      box: bounds.toPixels(matrix, reach),
      inputs,
      parts: parts ?? ((): DrawingPart[] => [drawing]),
      draw(context, clip) {
        context.setTransform(...matrix);
        context.globalAlpha = globalAlpha;
        context.globalCompositeOperation = globalCompositeOperation;
        paint(context, clip);
      },
    };
    this.drawings.push(drawing);
  }

  /** The settings that decide the pixels of every kind of drawing. */
  private sharedInputs(): unknown[] {
    return [this.globalAlpha, this.globalCompositeOperation, ...this.matrix];
  }
}
