import type { Point } from '../../pathfinding/index.ts';
import type { Pen } from './shapes.ts';

/** Browsers round tiny font sizes, so text is set large and scaled down. */
const FONT_SIZE = 100;

/** Centres a line of text on a point, and shrinks it to fit `width`. */
export function write(
  pen: Pen,
  colour: string,
  text: string,
  at: readonly [x: number, y: number],
  size: number,
  width: number,
): void {
  pen.save();
  pen.letterSpacing = '0.06em';
  pen.font = `600 ${FONT_SIZE}px Oxanium, sans-serif`;
  pen.textAlign = 'center';
  const scale = Math.min(size / FONT_SIZE, width / pen.measureText(text).width);
  pen.translate(...at);
  pen.scale(scale, scale);
  pen.fillStyle = colour;
  pen.fillText(text, 0, FONT_SIZE * 0.35);
  pen.restore();
}

/** The angle by which a pen is turned, as it is when the station lies on its side. */
export function turnOf(pen: Pen): number {
  const { a, b } = pen.getTransform();
  return Math.atan2(b, a);
}

/** Moves a pen's origin to a point, with its y running down the page. */
export function standUp(pen: Pen, { x, y }: Point): void {
  pen.translate(x, y);
  pen.rotate(-turnOf(pen));
}
