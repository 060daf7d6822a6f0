import type { Point } from '../../pathfinding/index.ts';

/** A rectangle of whole tiles. Right and bottom are exclusive. */
export interface TileArea {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function overlap(a: TileArea, b: TileArea): TileArea | undefined {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.min(a.right, b.right);
  const bottom = Math.min(a.bottom, b.bottom);
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

export function cover(a: TileArea, b: TileArea): TileArea {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function widened({ left, top, right, bottom }: TileArea, tiles: number): TileArea {
  return { left: left - tiles, top: top - tiles, right: right + tiles, bottom: bottom + tiles };
}

export function holds(area: TileArea, { x, y }: Point): boolean {
  return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

/** The tile under a point, and `reach` tiles all round it. */
export function tilesAround({ x, y }: Point, reach: number): TileArea {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return widened({ left, top, right: left + 1, bottom: top + 1 }, reach);
}
