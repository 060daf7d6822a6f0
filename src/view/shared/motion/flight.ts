import type { Point } from '../../../pathfinding/index.ts';
import { farthest } from '../../../pathfinding/internal.ts';
import type { GameRules } from '../../../sim/puzzle/game-rules.ts';
import type { Waypoint } from '../../../sim/shared/walk.ts';
import { bearing, speedsAlong, timesAlong } from './speed-profile.ts';
import {
  ROUNDING_SAMPLES,
  restOn,
  roundCorners,
  sampleSmoothedPath,
  type PathSample,
} from './smoothed-path.ts';

/** From a body's centre to just inside the edge of its tile. */
const BODY_HALF_WIDTH_TILES = 0.48;

/** Where a body is drawn at one instant, and how it is moving. */
export interface Pose extends Point {
  /** In tiles a second. */
  readonly speed: number;
  readonly course: number;
  /** The simulation's time that this pose shows, in ticks. */
  readonly clock: number;
  /** Whether the body is in a shaft, between decks. */
  readonly riding: boolean;
}

/** How one route is drawn over time. It only shows the simulation, and decides nothing. */
export class Flight {
  /**
   * The drawn line, with its corners rounded. `path[i]` is the average of the samples around
   * `samples[i + ROUNDING_SAMPLES]`.
   */
  readonly path: readonly Point[];
  private readonly speeds: readonly number[];
  private readonly times: readonly number[];

  private constructor(
    private readonly samples: readonly PathSample[],
    start: Point,
    entrySpeed: number,
  ) {
    this.path = roundCorners(samples).with(0, start);
    const pathSamples = samples.slice(ROUNDING_SAMPLES);
    this.speeds = speedsAlong(this.path, pathSamples, entrySpeed);
    this.times = timesAlong(this.path, pathSamples, this.speeds);
  }

  static atRest(centre: Point, tick: number): Flight {
    return new Flight(restOn(centre, tick), centre, 0);
  }

  /** In seconds. */
  get duration(): number {
    return this.times[this.times.length - 1];
  }

  poseAt(time: number): Pose {
    const { path, speeds, samples, times } = this;
    const i = this.indexAt(time);
    const j = Math.min(i + 1, path.length - 1);
    const share = i === j ? 0 : (time - times[i]) / (times[j] - times[i]);
    const mix = (from: number, to: number): number => from + (to - from) * share;
    return {
      x: mix(path[i].x, path[j].x),
      y: mix(path[i].y, path[j].y),
      speed: i === j ? 0 : mix(speeds[i], speeds[j]),
      course: bearing(path[i], path[j]),
      clock: mix(samples[i + ROUNDING_SAMPLES].clock, samples[j + ROUNDING_SAMPLES].clock),
      riding: samples[i + ROUNDING_SAMPLES].riding === true,
    };
  }

  /** The tick up to which the drawn motion can no longer change: the simulation may run this far. */
  committedTick(time: number): number {
    return this.committedSamples(time).at(-1)!.clock;
  }

  /** The corners of the body where it is now, and wherever it must still go before it can turn. */
  footprint(time: number): Point[] {
    return [this.poseAt(time), ...this.committedSamples(time).slice(ROUNDING_SAMPLES)].flatMap(
      ({ x, y }) =>
        [-BODY_HALF_WIDTH_TILES, BODY_HALF_WIDTH_TILES].flatMap((dx) =>
          [-BODY_HALF_WIDTH_TILES, BODY_HALF_WIDTH_TILES].map((dy) => ({ x: x + dx, y: y + dy })),
        ),
    );
  }

  /** A flight that goes on from this moment, with no jump in place or speed, onto a new route. */
  divert(time: number, rules: GameRules, power: number, route: readonly Waypoint[]): Flight {
    const kept = this.committedSamples(time);
    const samples = kept.concat(sampleSmoothedPath(rules, power, route, kept[kept.length - 1]));
    const end = samples[samples.length - 1];
    const { x, y, speed, clock } = this.poseAt(time);
    samples[ROUNDING_SAMPLES] = { ...samples[ROUNDING_SAMPLES], clock, canTurn: false };
    return new Flight(samples.concat(restOn(end, end.clock)), { x, y }, speed);
  }

  /** The part of the drawn line that is still to come. */
  pathAfter(time: number): Point[] {
    return [this.poseAt(time), ...this.path.slice(this.indexAt(time) + 1)];
  }

  /**
   * The samples that a new route must keep: all that are averaged into the current pose, and those
   * after them up to the next one at which the body can turn.
   */
  private committedSamples(time: number): PathSample[] {
    const first = this.indexAt(time);
    let last = Math.min(first + 2 * ROUNDING_SAMPLES + 1, this.samples.length - 1);
    while (!this.samples[last].canTurn) last++;
    return this.samples.slice(first, last + 1);
  }

  /** The index of the last point of the path that the body has passed. */
  private indexAt(time: number): number {
    return farthest(0, this.times.length - 1, (i) => this.times[i] <= time);
  }
}
