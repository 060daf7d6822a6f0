import { Bounds } from './bounds.ts';

/** Each code in a path is followed by the arguments of the call that it stands for. */
const [MOVE, LINE, ARC, CLOSE] = [0, 1, 2, 3];

/** One straight line of a path. `at` is its place among the path's codes. */
export interface Segment {
  readonly at: number;
  readonly ends: readonly [fromX: number, fromY: number, toX: number, toY: number];
}

/** The calls that make up a canvas path. */
export class RecordedPath {
  readonly codes: number[] = [];
  readonly bounds = new Bounds();
  private hasOnlyLines = true;

  moveTo(x: number, y: number): void {
    this.codes.push(MOVE, x, y);
    this.bounds.add(x, y);
  }

  lineTo(x: number, y: number): void {
    this.codes.push(LINE, x, y);
    this.bounds.add(x, y);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, isReversed: boolean): void {
    this.codes.push(ARC, x, y, radius, from, to, Number(isReversed));
    this.bounds.add(x - radius, y - radius).add(x + radius, y + radius);
    this.hasOnlyLines = false;
  }

  close(): void {
    this.codes.push(CLOSE);
    this.hasOnlyLines = false;
  }

  /** A single arc or line has no corner. */
  get hasCorners(): boolean {
    return this.codes.length > 7;
  }

  /** Whether it is made of several straight lines, and nothing else. */
  get isPolyline(): boolean {
    return this.hasOnlyLines && this.hasCorners;
  }
}

/** The straight lines in the codes of a polyline. */
export function segmentsOf(codes: readonly number[]): Segment[] {
  const segments: Segment[] = [];
  for (let at = 3; at < codes.length; at += 3) {
    if (codes[at] === LINE)
      segments.push({ at, ends: [codes[at - 2], codes[at - 1], codes[at + 1], codes[at + 2]] });
  }
  return segments;
}

/** Makes segments the context's current path. Those that were joined in the path still are. */
export function traceSegments(
  context: CanvasRenderingContext2D,
  segments: readonly Segment[],
): void {
  context.beginPath();
  segments.forEach(({ at, ends: [fromX, fromY, toX, toY] }, i) => {
    if (segments[i - 1]?.at !== at - 3) context.moveTo(fromX, fromY);
    context.lineTo(toX, toY);
  });
}

/** Makes a path's codes the context's current path. */
export function trace(context: CanvasRenderingContext2D, codes: readonly number[]): void {
  context.beginPath();
  let at = 0;
  const next = (): number => codes[at++];
  while (at < codes.length) {
    const code = next();
    if (code === MOVE) context.moveTo(next(), next());
    else if (code === LINE) context.lineTo(next(), next());
    else if (code === ARC) context.arc(next(), next(), next(), next(), next(), next() === 1);
    else context.closePath();
  }
}
