import type { Point } from '../../../pathfinding/index.ts';
import type { Waypoint } from '../../../sim/puzzle/state.ts';
import type { Station } from '../../../station/station.ts';
import { distance } from './speed-profile.ts';

/** For each waypoint whose cell a line crosses, in order, the line's point nearest to its centre. */
export function closestPoints(
  station: Station,
  route: readonly Waypoint[],
  points: readonly Point[],
): [point: number, waypoint: Waypoint][] {
  const inner = new Map(route.slice(1, -1).map((waypoint) => [waypoint.cell, waypoint]));
  const passes: [number, Waypoint][] = [[0, route[0]]];
  let least = 0;
  for (let at = 1; at < points.length - 1; at++) {
    const waypoint = inner.get(station.cellAt(points[at].x, points[at].y)!);
    if (!waypoint) continue;
    const gap = distance(points[at], station.centreOf(waypoint.cell));
    const [, latest] = passes[passes.length - 1];
    if (waypoint === latest && gap < least) passes.pop();
    else if (waypoint.tick <= latest.tick) continue;
    passes.push([at, waypoint]);
    least = gap;
  }
  passes.push([points.length - 1, route[route.length - 1]]);
  return passes;
}
