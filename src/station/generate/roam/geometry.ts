import type { Point } from '../../../pathfinding/index.ts';
import type { Box } from '../../box.ts';

/** A bearing is a direction in 48ths of a full turn, clockwise from east. */
export const FULL_TURN = 48;

export const CENTRE: Point = { x: 0, y: 0 };

export const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

// JavaScript engines agree on square roots but not on sines, so the directions are built from
// roots. This is the cosine of two bearings, which is 15 degrees.
const COS_TWO = (Math.sqrt(6) + Math.sqrt(2)) / 4;
const COS = Math.sqrt((1 + COS_TWO) / 2);
const SIN = Math.sqrt((1 - COS_TWO) / 2);

const BEARINGS: Point[] = [STEPS[0]];
while (BEARINGS.length < FULL_TURN) {
  const { x, y } = BEARINGS.at(-1)!;
  BEARINGS.push({ x: x * COS - y * SIN, y: x * SIN + y * COS });
}

export function polar(bearing: number, radius: number, from = CENTRE): Point {
  return moved(from, BEARINGS[(bearing + FULL_TURN) % FULL_TURN], radius);
}

/** `from` moved by `times` steps, rounded to the nearest tile. */
export function moved(from: Point, step: Point, times = 1): Point {
  return { x: Math.round(from.x + step.x * times), y: Math.round(from.y + step.y * times) };
}

/** A quarter turn clockwise. */
export function turned({ x, y }: Point): Point {
  return { x: -y, y: x };
}

/** The one of STEPS that best leads from one place to another. */
export function stepTowards(from: Point, to: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return Math.abs(x) >= Math.abs(y) ? STEPS[x < 0 ? 2 : 0] : STEPS[y < 0 ? 3 : 1];
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** The tiles of a line through the corners, each one straight or diagonal step from the last. */
export function lineThrough(corners: readonly Point[]): Point[] {
  const tiles = [corners[0]];
  for (const to of corners) {
    const from = tiles.at(-1)!;
    const line = { x: to.x - from.x, y: to.y - from.y };
    const length = Math.max(Math.abs(line.x), Math.abs(line.y));
    for (let step = 1; step <= length; step++) tiles.push(moved(from, line, step / length));
  }
  return tiles;
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

/** The middle tile of the side of a box that faces one of STEPS. */
export function edgeOf(box: Box, step: Point): Point {
  const { x, y } = middleOf(box);
  return {
    x: step.x ? box.x + (step.x > 0 ? box.width - 1 : 0) : x,
    y: step.y ? box.y + (step.y > 0 ? box.height - 1 : 0) : y,
  };
}
