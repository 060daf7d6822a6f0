import type { Grid, Point } from '../../pathfinding/index.ts';
import { pullTaut, subdivide } from '../../pathfinding/smoothing/pull.ts';
import { Sight } from '../../pathfinding/smoothing/sight.ts';
import { centreOf } from '../../pathfinding/smoothing/smooth-path.ts';
import type { Waypoint } from '../../sim/planner.ts';

/** Rounding a corner cuts inside it, so the line is first kept this far off the walls. */
export const CLEARANCE = 0.48;
const SPACING = 0.05;
/** A body is drawn at the mean of this many points either side, which rounds every corner. */
export const REACH = 10;

/** A point of the smoothed line. */
export interface SpinePoint extends Point {
  /** The simulation's time here, in ticks. */
  readonly clock: number;
  /** Set where the line passes through the cell that the simulation is on at that very tick. */
  readonly cell?: number;
}

/** Enough copies of a point for the drawn body to come to rest exactly on it. */
export function restOn(point: SpinePoint): SpinePoint[] {
  return Array.from({ length: 2 * REACH + 1 }, () => point);
}

/** The smoothed line of a route in closely spaced, timed points, after `from` and up to its end. */
export function spineOf(grid: Grid, route: readonly Waypoint[], from: Point): SpinePoint[] {
  const cells = route.map(({ cell }) => cell);
  const line = [from, ...cells.map((cell) => centreOf(grid, cell))];
  const points = subdivide(pullTaut(line, new Sight(grid, cells, CLEARANCE)), SPACING);
  const passes = closestPasses(grid, route, points);

  const spine: SpinePoint[] = [];
  for (let i = 1; i < passes.length; i++) {
    const [first, left] = passes[i - 1];
    const [last, reached] = passes[i];
    for (let at = first + 1; at <= last; at++) {
      const { x, y } = points[at];
      const clock = left.tick + ((reached.tick - left.tick) * (at - first)) / (last - first);
      spine.push({ x, y, clock, cell: at === last ? reached.cell : undefined });
    }
  }
  return spine;
}

/** For each waypoint whose cell the line crosses, in order, the point nearest to its centre. */
function closestPasses(
  grid: Grid,
  route: readonly Waypoint[],
  points: readonly Point[],
): [point: number, waypoint: Waypoint][] {
  const inner = new Map(route.slice(1, -1).map((waypoint) => [waypoint.cell, waypoint]));
  const passes: [number, Waypoint][] = [[0, route[0]]];
  let least = 0;
  for (let at = 1; at < points.length - 1; at++) {
    const { x, y } = points[at];
    const waypoint = inner.get(grid.id(Math.floor(x), Math.floor(y)));
    if (!waypoint) continue;
    const centre = centreOf(grid, waypoint.cell);
    const gap = Math.hypot(x - centre.x, y - centre.y);
    const [, latest] = passes[passes.length - 1];
    if (waypoint === latest && gap < least) passes.pop();
    else if (waypoint.tick <= latest.tick) continue;
    passes.push([at, waypoint]);
    least = gap;
  }
  passes.push([points.length - 1, route[route.length - 1]]);
  return passes;
}

/** Where the body is drawn for each point of a spine, the first and last REACH apart. */
export function roundCorners(spine: readonly Point[]): Point[] {
  const span = 2 * REACH + 1;
  return spine.slice(span - 1).map((_, first) => {
    const mean = { x: 0, y: 0 };
    for (let i = first; i < first + span; i++) {
      mean.x += spine[i].x;
      mean.y += spine[i].y;
    }
    return { x: mean.x / span, y: mean.y / span };
  });
}
