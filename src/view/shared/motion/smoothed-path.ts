import type { Point } from '../../../pathfinding/index.ts';
import {
  straightenLine,
  RuledGrid,
  LineOfSight,
  subdivide,
} from '../../../pathfinding/internal.ts';
import type { GameRules } from '../../../sim/puzzle/game-rules.ts';
import type { Waypoint } from '../../../sim/shared/walk.ts';
import type { Station } from '../../../station/station.ts';
import { TICKS_PER_COST } from '../../../station/ticks.ts';
import { distance, HANDLING } from './speed-profile.ts';

const SAMPLE_SPACING_TILES = 0.05;
/** Corners are rounded by a moving average, which takes this many samples on either side. */
export const ROUNDING_SAMPLES = 10;
const WINDOW_SAMPLES = 2 * ROUNDING_SAMPLES + 1;

/** A point of the smoothed line. */
export interface PathSample extends Point {
  /** The simulation's time here, in ticks. */
  readonly clock: number;
  /** The cost per tile at this point. It is Infinity where the body waits. */
  readonly cost: number;
  /**
   * Whether a new route may start here. That needs the drawn body to be in the cell that the
   * simulation has reached on this tick, and to be allowed to stop there.
   */
  readonly canTurn: boolean;
  readonly riding?: boolean;
}

/** Enough copies of a point for the drawn body to come to rest exactly on it. */
export function restOn({ x, y }: Point, clock: number): PathSample[] {
  return Array.from({ length: WINDOW_SAMPLES }, () => ({ x, y, clock, cost: 1, canTurn: true }));
}

/**
 * The line of a route in closely spaced, timed points, after `from` and up to its end. It is smoothed
 * only between fixed points: waits, rides and steps through hazards are drawn just as they are charged.
 */
export function sampleSmoothedPath(
  rules: GameRules,
  power: number,
  route: readonly Waypoint[],
  from: Point,
): PathSample[] {
  const { station, hazards } = rules;
  const isFixed = (a: Waypoint, b: Waypoint): boolean =>
    a.cell === b.cell ||
    hazards.cells.has(a.cell) ||
    hazards.cells.has(b.cell) ||
    station.deckOf(a.cell) !== station.deckOf(b.cell);

  const parts: PathSample[][] = [];
  for (let first = 0, last = 0; first < route.length; first = last) {
    while (route[last + 1] && !isFixed(route[last], route[last + 1])) last++;
    const start = first === 0 ? from : station.centreOf(route[first].cell);
    if (first === 0 || last > first)
      parts.push(sampleSmoothedRun(rules, power, route.slice(first, last + 1), start));
    const departed = route[last++];
    if (!route[last]) break;
    while (route[last].cell === departed.cell && route[last + 1]?.cell === departed.cell) last++;
    parts.push(sampleFixedStep(rules, departed, route[last]));
  }
  return parts.flat();
}

/** The moving average of the samples. It has ROUNDING_SAMPLES fewer points at each end. */
export function roundCorners(samples: readonly Point[]): Point[] {
  return samples.slice(WINDOW_SAMPLES - 1).map((_, first) => {
    const mean = { x: 0, y: 0 };
    for (let i = first; i < first + WINDOW_SAMPLES; i++) {
      mean.x += samples[i].x;
      mean.y += samples[i].y;
    }
    return { x: mean.x / WINDOW_SAMPLES, y: mean.y / WINDOW_SAMPLES };
  });
}

/** Samples one wait, shaft ride or step through a hazard, none of which may be smoothed. */
function sampleFixedStep(
  { station, hazards }: GameRules,
  from: Waypoint,
  to: Waypoint,
): PathSample[] {
  const [start, end] = [station.centreOf(from.cell), station.centreOf(to.cell)];
  const ticks = to.tick - from.tick;
  const length = distance(start, end);
  // A wait has a point for every tick, and enough in all to bring the body to a stop.
  const count =
    length === 0
      ? ticks * Math.ceil(WINDOW_SAMPLES / ticks)
      : Math.ceil(length / SAMPLE_SPACING_TILES);
  const isRide = station.deckOf(from.cell) !== station.deckOf(to.cell);
  const points = Array.from({ length: count }, (_, i) => {
    const share = (i + 1) / count;
    const clock = from.tick + (ticks * (i + 1)) / count;
    return {
      x: start.x + (end.x - start.x) * share,
      y: start.y + (end.y - start.y) * share,
      clock,
      cost: ticks / TICKS_PER_COST / length,
      canTurn: (length === 0 ? Number.isInteger(clock) : share === 1) && !hazards.isTrack(to.cell),
      riding: isRide && share < 1,
    };
  });
  // A stop at each end keeps the rounding from pulling the body into the wall beside the shaft.
  return isRide ? [...restOn(start, from.tick), ...points, ...restOn(end, to.tick)] : points;
}

/** Samples a run of ordinary steps on one deck, straightened wherever nothing is in the way. */
function sampleSmoothedRun(
  { station, hazards }: GameRules,
  power: number,
  run: readonly Waypoint[],
  from: Point,
): PathSample[] {
  const grid = station.gridFor(power);
  const cells = run.map(({ cell }) => cell);
  const lineOfSight = new LineOfSight(
    grid,
    cells,
    HANDLING.radius,
    new RuledGrid(grid, { blocked: hazards.cells }),
  );
  // Smoothing counts rows from the top of the deck.
  const top = station.deckOf(cells[0]) * station.deckHeight;
  const line = [from, ...cells.map((cell) => station.centreOf(cell))].map(({ x, y }) => ({
    x,
    y: y - top,
  }));
  const taut = HANDLING.smoothing ? straightenLine(line, lineOfSight) : line;
  const points = subdivide(taut, SAMPLE_SPACING_TILES).map(({ x, y }) => ({ x, y: y + top }));
  const matches = closestPoints(station, run, points);

  const samples: PathSample[] = [];
  for (let i = 1; i < matches.length; i++) {
    const [first, departed] = matches[i - 1];
    const [last, reached] = matches[i];
    for (let at = first + 1; at <= last; at++) {
      const { x, y } = points[at];
      const clock =
        departed.tick + ((reached.tick - departed.tick) * (at - first)) / (last - first);
      samples.push({ x, y, clock, cost: grid.costAt(station.cellAt(x, y)!), canTurn: at === last });
    }
  }
  return samples;
}

/**
 * Matches a smoothed line to its route. For each waypoint whose cell the line crosses, in order,
 * returns the index of the line's point that is nearest to the cell's centre.
 */
function closestPoints(
  station: Station,
  route: readonly Waypoint[],
  points: readonly Point[],
): [point: number, waypoint: Waypoint][] {
  const inner = new Map(route.slice(1, -1).map((waypoint) => [waypoint.cell, waypoint]));
  const matches: [number, Waypoint][] = [[0, route[0]]];
  let nearestGap = 0;
  for (let at = 1; at < points.length - 1; at++) {
    const waypoint = inner.get(station.cellAt(points[at].x, points[at].y)!);
    if (!waypoint) continue;
    const gap = distance(points[at], station.centreOf(waypoint.cell));
    const [, latest] = matches[matches.length - 1];
    if (waypoint === latest && gap < nearestGap) matches.pop();
    else if (waypoint.tick <= latest.tick) continue;
    matches.push([at, waypoint]);
    nearestGap = gap;
  }
  matches.push([points.length - 1, route[route.length - 1]]);
  return matches;
}
