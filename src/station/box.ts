import type { Point } from '../pathfinding/index.ts';

/** A rectangle of tiles. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/**
 * The box enlarged by `margin` on every side; a negative margin shrinks it. A point counts as a 1×1
 * box.
 */
export function grown({ x, y, width = 1, height = 1 }: Point & Partial<Box>, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The box with these opposite corners. */
export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function tilesOf({ x, y, width, height }: Box): Point[] {
  const tiles: Point[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) tiles.push({ x: column, y: row });
  }
  return tiles;
}

/** The Chebyshev distance between two boxes or tiles: 0 if they overlap, 1 if they touch. */
export function distance(a: Point & Partial<Box>, b: Point & Partial<Box>): number {
  const across = Math.max(a.x - b.x - (b.width ?? 1), b.x - a.x - (a.width ?? 1));
  const down = Math.max(a.y - b.y - (b.height ?? 1), b.y - a.y - (a.height ?? 1));
  return Math.max(0, across + 1, down + 1);
}

/** How many straight steps a tile inside a box lies from the nearest corner. */
export function fromCorner(box: Box, { x, y }: Point): number {
  const across = Math.min(x - box.x, box.x + box.width - 1 - x);
  return across + Math.min(y - box.y, box.y + box.height - 1 - y);
}
