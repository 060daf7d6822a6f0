import { dirtyRectangles } from './dirty-rectangles.ts';
import { intersects, type Drawing, type PixelBox } from './drawing.ts';

/** Puts each frame on the canvas, by painting only where it differs from the frame before. */
export class CanvasPainter {
  private readonly context: CanvasRenderingContext2D;
  private shown: readonly Drawing[] = [];

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d', { alpha: false })!;
  }

  /** Has the next frame painted whole. Call it when the canvas has lost its pixels. */
  invalidate(): void {
    this.shown = [];
  }

  /** The first drawing must be opaque and cover the canvas. Returns whether anything changed. */
  paint(frame: readonly Drawing[]): boolean {
    const whole = { left: 0, top: 0, right: this.canvas.width, bottom: this.canvas.height };
    const drawings = frame.filter(({ box }) => intersects(box, whole));
    const rectangles = dirtyRectangles(this.shown, drawings, whole);
    for (const rectangle of rectangles) this.repaint(rectangle, drawings);
    this.shown = drawings;
    return rectangles.length > 0;
  }

  private repaint(rectangle: PixelBox, drawings: readonly Drawing[]): void {
    const { context } = this;
    const { left, top, right, bottom } = rectangle;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    for (const drawing of drawings)
      if (intersects(drawing.box, rectangle)) drawing.draw(context, rectangle);
    context.restore();
  }
}
