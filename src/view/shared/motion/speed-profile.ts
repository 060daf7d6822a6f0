import type { Point } from '../../../pathfinding/index.ts';

/**
 * Settings for the astronaut's drawn motion, in tiles, seconds and radians. The Nav console can
 * change them.
 */
export const HANDLING = {
  /** The speed over ground that costs 1. */
  cruise: 7,
  /**
   * Speed is divided by the cost raised to this exponent. At 1, crossing a dark room would be
   * tediously slow.
   */
  drag: 0.7,
  /** Limits on speed, so that a move is easy to watch whatever the ground costs. */
  slowest: 1.6,
  fastest: 16,
  acceleration: 18,
  turnRate: 8,
  /** How many ticks pass per second while the astronaut waits. */
  patience: 60,
  smoothing: true,
  /** Rounding a corner cuts inside it, so the line is first kept this far off walls and hazards. */
  radius: 0.48,
};

/** The lowest speed. Without it, a turn of 180 degrees would never finish. */
const MIN_TILES_PER_SECOND = 0.15;

/** The cost per tile at a point of a path, and the tick on which that point is reached. */
interface CostAndClock {
  readonly cost: number;
  readonly clock: number;
}

/** The speed at each point of a path: as fast as ground, bends and thrust allow, ending at rest. */
export function speedsAlong(
  path: readonly Point[],
  samples: readonly CostAndClock[],
  entrySpeed: number,
): number[] {
  const gaps = path.map((point, i) => (i === 0 ? 0 : distance(path[i - 1], point)));
  const speeds = path.map((_, i) =>
    i === path.length - 1 ? 0 : speedLimit(path, i, samples[i].cost),
  );
  const speedAfter = (speed: number, rate: number, gap: number): number =>
    Math.sqrt(Math.max(0, speed ** 2 + 2 * rate * gap));

  // An order can come too late to brake for at the usual rate; then brake just as hard as needed.
  let braking = HANDLING.acceleration;
  for (let i = 1, travelled = 0; i < path.length; i++) {
    travelled += gaps[i];
    if (travelled > 0)
      braking = Math.max(braking, (entrySpeed ** 2 - speeds[i] ** 2) / (2 * travelled));
  }

  for (let i = path.length - 1; i > 0; i--) {
    speeds[i - 1] = Math.min(speeds[i - 1], speedAfter(speeds[i], HANDLING.acceleration, gaps[i]));
  }
  speeds[0] = entrySpeed;
  for (let i = 1; i < path.length; i++) {
    const fastest = speedAfter(speeds[i - 1], HANDLING.acceleration, gaps[i]);
    const slowest = speedAfter(speeds[i - 1], -braking, gaps[i]);
    speeds[i] = Math.max(slowest, Math.min(fastest, speeds[i]));
  }
  return speeds;
}

/** The time at which each point is passed. */
export function timesAlong(
  path: readonly Point[],
  samples: readonly CostAndClock[],
  speeds: readonly number[],
): number[] {
  let time = 0;
  return path.map((point, i) => {
    if (i === 0) return 0;
    const speed = Math.max(MIN_TILES_PER_SECOND, (speeds[i - 1] + speeds[i]) / 2);
    const waited = samples[i].cost === Infinity ? samples[i].clock - samples[i - 1].clock : 0;
    return (time += Math.max(distance(path[i - 1], point) / speed, waited / HANDLING.patience));
  });
}

function speedLimit(path: readonly Point[], i: number, cost: number): number {
  const { cruise, drag, slowest, fastest } = HANDLING;
  const overGround = Math.min(fastest, Math.max(slowest, cruise / cost ** drag));
  if (i === 0) return overGround;
  const gap = Math.min(distance(path[i - 1], path[i]), distance(path[i], path[i + 1]));
  if (gap < 1e-9) return MIN_TILES_PER_SECOND;
  const turn = angleBetween(bearing(path[i - 1], path[i]), bearing(path[i], path[i + 1]));
  return Math.min(overGround, (HANDLING.turnRate * gap) / Math.abs(turn));
}

export function distance(from: Point, to: Point): number {
  // Math.hypot is several times slower, and a long route has tens of thousands of points.
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The shorter turn from one angle to another, from -π to π. */
export function angleBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}
