import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';

/** Wires run off the centre of their tiles, so that they are not mistaken for a route. */
const OFFSET_TILES = 0.28;

/** The corners of the wire between two cells: one bend, or two if that keeps it on the floor. */
export function wirePath(station: Station, socket: number, cell: number): Point[] {
  const [from, to] = [socket, cell].map((each) => station.centreOf(each));
  const paths = [
    ...stepsBack(from.x, to.x).map((x) => [from, { x, y: from.y }, { x, y: to.y }, to]),
    ...stepsBack(from.y, to.y).map((y) => [from, { x: from.x, y }, { x: to.x, y }, to]),
  ].map((path) => path.filter(({ x, y }, i) => x !== path[i - 1]?.x || y !== path[i - 1].y));
  const penalties = paths.map((path) => 2 * countSolidTiles(station, path) + path.length);
  return paths[penalties.indexOf(Math.min(...penalties))].map(({ x, y }) => ({
    x: x + OFFSET_TILES,
    y: y + OFFSET_TILES,
  }));
}

/** Stops short of both ends, for a wire that is drawn over whatever it joins. */
export function trimmed(path: readonly Point[]): Point[] {
  return path.map(({ x, y }, i) => {
    const inner = i === 0 ? path[1] : i === path.length - 1 ? path[i - 1] : { x, y };
    const [dx, dy] = [Math.sign(inner.x - x), Math.sign(inner.y - y)];
    return {
      x: x + 0.42 * dx - OFFSET_TILES * Math.abs(dx),
      y: y + 0.42 * dy - OFFSET_TILES * Math.abs(dy),
    };
  });
}

function stepsBack(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => to - i * Math.sign(to - from));
}

function countSolidTiles(station: Station, path: readonly Point[]): number {
  let solids = 0;
  let { x, y } = path[0];
  for (const corner of path) {
    while (x !== corner.x || y !== corner.y) {
      x += Math.sign(corner.x - x);
      y += Math.sign(corner.y - y);
      if (TERRAIN[station.terrainAt(x, y)].cost === Infinity) solids++;
    }
  }
  return solids;
}
