import type { Point } from '../../../pathfinding/index.ts';

/**
 * The tiles of a line. Each shares a side with the previous one, because nobody can walk between
 * two corners.
 */
export function line(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const tiles = [{ x: from.x, y: from.y }];
  for (let dx = 0, dy = 0; dx < across || dy < down;) {
    if ((dx + 0.5) * down < (dy + 0.5) * across) dx++;
    else dy++;
    tiles.push({
      x: from.x + dx * Math.sign(to.x - from.x),
      y: from.y + dy * Math.sign(to.y - from.y),
    });
  }
  return tiles;
}

/** Flood fill: the tiles with the same symbol as `from` that are connected to it by their sides. */
export function flood(map: readonly string[], from: Point): Point[] {
  const width = map[0].length;
  const seen = new Uint8Array(width * map.length);
  const tiles: Point[] = [];
  const reach = (x: number, y: number): void => {
    if (map[y]?.[x] !== map[from.y][from.x] || seen[y * width + x]) return;
    seen[y * width + x] = 1;
    tiles.push({ x, y });
  };
  reach(from.x, from.y);
  for (const { x, y } of tiles) {
    reach(x + 1, y);
    reach(x - 1, y);
    reach(x, y + 1);
    reach(x, y - 1);
  }
  return tiles;
}
