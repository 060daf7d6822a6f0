import type { Point } from '../../pathfinding/index.ts';
import type { Station } from '../../station/station.ts';
import { TERRAIN } from '../../station/terrain.ts';

/** Off the middle of its tiles, where it would pass for a route. */
const ASIDE = 0.28;

/** The corners of the wire between two cells: one bend, or two if that keeps it on the floor. */
export function wirePath(station: Station, socket: number, cell: number): Point[] {
  const [from, to] = [socket, cell].map((each) => station.centreOf(each));
  const paths = [
    ...stepsBack(from.x, to.x).map((x) => [from, { x, y: from.y }, { x, y: to.y }, to]),
    ...stepsBack(from.y, to.y).map((y) => [from, { x: from.x, y }, { x: to.x, y }, to]),
  ].map((path) => path.filter(({ x, y }, i) => x !== path[i - 1]?.x || y !== path[i - 1].y));
  const flaws = paths.map((path) => 2 * solidsOn(station, path) + path.length);
  return paths[flaws.indexOf(Math.min(...flaws))].map(({ x, y }) => ({
    x: x + ASIDE,
    y: y + ASIDE,
  }));
}

/** Stops short of both ends, for a wire that is drawn over whatever it joins. */
export function trimmed(path: readonly Point[]): Point[] {
  return path.map(({ x, y }, i) => {
    const inner = i === 0 ? path[1] : i === path.length - 1 ? path[i - 1] : { x, y };
    const [dx, dy] = [Math.sign(inner.x - x), Math.sign(inner.y - y)];
    return { x: x + 0.42 * dx - ASIDE * Math.abs(dx), y: y + 0.42 * dy - ASIDE * Math.abs(dy) };
  });
}

function stepsBack(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => to - i * Math.sign(to - from));
}

function solidsOn(station: Station, path: readonly Point[]): number {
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
