import type { Point } from '../../../pathfinding/index.ts';
import { pullTaut, RuledGrid, Sight, subdivide } from '../../../pathfinding/internal.ts';
import type { GameRules } from '../../../sim/puzzle/game-rules.ts';
import type { Waypoint } from '../../../sim/puzzle/state.ts';
import { TICKS_PER_COST } from '../../../station/ticks.ts';
import { closestPoints } from './closest-points.ts';
import { distance, HANDLING } from './speed-profile.ts';

const SPACING = 0.05;
/** A body is drawn at the mean of this many points either side, which rounds every corner. */
export const REACH = 10;
const SPAN = 2 * REACH + 1;

/** A point of the smoothed line. */
export interface PathSample extends Point {
  /** The simulation's time here, in ticks. */
  readonly clock: number;
  /** What a tile of the way here costs; Infinity where the body waits. */
  readonly cost: number;
  /** Set where the line is in the cell that the simulation is on at that very tick, and could stop. */
  readonly canTurn: boolean;
  readonly riding?: boolean;
}

/** Enough copies of a point for the drawn body to come to rest exactly on it. */
export function restOn({ x, y }: Point, clock: number): PathSample[] {
  return Array.from({ length: SPAN }, () => ({ x, y, clock, cost: 1, canTurn: true }));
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
      parts.push(smoothed(rules, power, route.slice(first, last + 1), start));
    const left = route[last++];
    if (!route[last]) break;
    while (route[last].cell === left.cell && route[last + 1]?.cell === left.cell) last++;
    parts.push(fixed(rules, left, route[last]));
  }
  return parts.flat();
}

/** Where the body is drawn for each point of a spine, the first and last REACH apart. */
export function roundCorners(spine: readonly Point[]): Point[] {
  return spine.slice(SPAN - 1).map((_, first) => {
    const mean = { x: 0, y: 0 };
    for (let i = first; i < first + SPAN; i++) {
      mean.x += spine[i].x;
      mean.y += spine[i].y;
    }
    return { x: mean.x / SPAN, y: mean.y / SPAN };
  });
}

function fixed({ station, hazards }: GameRules, from: Waypoint, to: Waypoint): PathSample[] {
  const [start, end] = [station.centreOf(from.cell), station.centreOf(to.cell)];
  const ticks = to.tick - from.tick;
  const length = distance(start, end);
  // A wait has a point for every tick, and enough in all to bring the body to a stop.
  const count = length === 0 ? ticks * Math.ceil(SPAN / ticks) : Math.ceil(length / SPACING);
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

function smoothed(
  { station, hazards }: GameRules,
  power: number,
  run: readonly Waypoint[],
  from: Point,
): PathSample[] {
  const grid = station.gridFor(power);
  const cells = run.map(({ cell }) => cell);
  const sight = new Sight(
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
  const taut = HANDLING.smoothing ? pullTaut(line, sight) : line;
  const points = subdivide(taut, SPACING).map(({ x, y }) => ({ x, y: y + top }));
  const passes = closestPoints(station, run, points);

  const spine: PathSample[] = [];
  for (let i = 1; i < passes.length; i++) {
    const [first, left] = passes[i - 1];
    const [last, reached] = passes[i];
    for (let at = first + 1; at <= last; at++) {
      const { x, y } = points[at];
      const clock = left.tick + ((reached.tick - left.tick) * (at - first)) / (last - first);
      spine.push({ x, y, clock, cost: grid.costAt(station.cellAt(x, y)!), canTurn: at === last });
    }
  }
  return spine;
}
