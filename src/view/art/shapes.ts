export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

type Paint = string | CanvasGradient;

export const TURN = Math.PI * 2;

export function box(
  pen: Pen,
  paint: Paint,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number = 0,
): void {
  pen.fillStyle = paint;
  if (radius === 0) return pen.fillRect(x, y, width, height);
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function disc(pen: Pen, paint: Paint, x: number, y: number, radius: number): void {
  oval(pen, paint, x, y, radius, radius, 0);
}

export function oval(
  pen: Pen,
  paint: Paint,
  x: number,
  y: number,
  long: number,
  short: number,
  angle: number,
): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.ellipse(x, y, long, short, angle, 0, TURN);
  pen.fill();
}

export function ring(
  pen: Pen,
  paint: Paint,
  width: number,
  x: number,
  y: number,
  radius: number,
  from: number = 0,
  to: number = TURN,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, from, to);
  stroke(pen, paint, width, 'butt');
}

/** `points` alternates x and y. */
export function line(pen: Pen, paint: Paint, width: number, points: readonly number[]): void {
  trace(pen, points);
  stroke(pen, paint, width, 'round');
}

/** `points` alternates x and y. */
export function polygon(pen: Pen, paint: Paint, points: readonly number[]): void {
  trace(pen, points);
  pen.fillStyle = paint;
  pen.fill();
}

/** A linear gradient through evenly spaced colours. */
export function fade(
  pen: Pen,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  colours: readonly string[],
): CanvasGradient {
  return spread(pen.createLinearGradient(x0, y0, x1, y1), colours);
}

/** A disc that runs through evenly spaced colours from its centre to its rim. */
export function orb(
  pen: Pen,
  colours: readonly string[],
  x: number,
  y: number,
  radius: number,
): void {
  disc(pen, spread(pen.createRadialGradient(x, y, 0, x, y, radius), colours), x, y, radius);
}

/** Paints with the unit tile turned clockwise about its centre. */
export function turned(pen: Pen, quarters: number, paint: () => void): void {
  pen.save();
  pen.translate(0.5, 0.5);
  pen.rotate((quarters * TURN) / 4);
  pen.translate(-0.5, -0.5);
  paint();
  pen.restore();
}

/** Paints each unit tile of a rectangle in turn, with the pen moved to it. */
export function tiled(
  pen: Pen,
  width: number,
  height: number,
  paint: (index: number) => void,
): void {
  for (let index = 0; index < width * height; index++) {
    pen.save();
    pen.translate(index % width, Math.floor(index / width));
    paint(index);
    pen.restore();
  }
}

function spread(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

function trace(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
}

function stroke(pen: Pen, paint: Paint, width: number, cap: CanvasLineCap): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = cap;
  pen.lineJoin = 'round';
  pen.stroke();
}
