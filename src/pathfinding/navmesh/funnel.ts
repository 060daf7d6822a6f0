import type { Point } from '../grid/grid-layout.ts';
import type { Rectangle } from './polygons.ts';

/** Which way a chain of the funnel curves, as the sign of `turn`. */
type Side = 1 | -1;

/** One wall of the funnel: the shortest line from the apex, `points[first]`, to a portal's end. */
interface Chain {
  readonly side: Side;
  readonly points: Point[];
  first: number;
}

/**
 * The shortest line through a chain of boxes, each touching the next, by Lee and Preparata's funnel
 * algorithm, in linear time. It leaves out `from`, and may repeat a point.
 */
export function funnel(from: Point, boxes: readonly Rectangle[], to: Point): Point[] {
  const line: Point[] = [];
  const left: Chain = { side: -1, points: [from], first: 0 };
  const right: Chain = { side: 1, points: [from], first: 0 };
  for (let i = 1; i < boxes.length; i++) {
    const [leftEnd, rightEnd] = portal(boxes[i - 1], boxes[i]);
    extend(left, right, leftEnd, line);
    extend(right, left, rightEnd, line);
  }
  extend(left, right, to, line);
  return line.concat(left.points.slice(left.first + 1));
}

/** The ends of the edge that two boxes share: on the left and the right, going from `a` to `b`. */
export function portal(a: Rectangle, b: Rectangle): [Point, Point] {
  const low = { x: Math.max(a.left, b.left), y: Math.max(a.top, b.top) };
  const high = { x: Math.min(a.right, b.right), y: Math.min(a.bottom, b.bottom) };
  return a.right === b.left || a.top === b.bottom ? [low, high] : [high, low];
}

/** Moves the mouth of one wall to `end`. Whatever the apex passes is final, and joins the line. */
function extend(chain: Chain, opposite: Chain, end: Point, line: Point[]): void {
  const { points, side } = chain;
  while (points.length - chain.first > 1) {
    if (side * turn(points[points.length - 2], points[points.length - 1], end) > 0) break;
    points.pop();
  }
  // With nothing left to bend round on its own side, the line may wrap round the other side.
  if (points.length - chain.first === 1) {
    const across = opposite.points;
    while (across.length - opposite.first > 1) {
      if (side * turn(across[opposite.first], across[opposite.first + 1], end) >= 0) break;
      line.push(across[++opposite.first]);
    }
    points[chain.first] = across[opposite.first];
  }
  points.push(end);
}

/** Above 0 if going from `a` by `b` to `c` turns right (y points down); below 0 if left. */
function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}
