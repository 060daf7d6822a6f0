import type { Point } from '../../../pathfinding/index.ts';
import { farthest } from '../../../pathfinding/internal.ts';
import type { GameRules } from '../../../sim/puzzle/game-rules.ts';
import type { Waypoint } from '../../../sim/puzzle/state.ts';
import { bearing, speedsAlong, timesAlong } from './speed-profile.ts';
import {
  REACH,
  restOn,
  roundCorners,
  sampleSmoothedPath,
  type PathSample,
} from './smoothed-path.ts';

/** From a body's centre to just inside the edge of its tile. */
const CLEARANCE = 0.48;

export interface Pose extends Point {
  /** In tiles a second. */
  readonly speed: number;
  readonly course: number;
  /** The simulation's time that this pose shows, in ticks. */
  readonly clock: number;
  /** Between decks, in a shaft. */
  readonly riding: boolean;
}

/** How one route is drawn over time. It only shows the simulation, and decides nothing. */
export class Flight {
  /** The drawn line, with its corners rounded. `path[i]` is the mean round `spine[i + REACH]`. */
  readonly path: readonly Point[];
  private readonly speeds: readonly number[];
  private readonly times: readonly number[];

  private constructor(
    private readonly spine: readonly PathSample[],
    start: Point,
    entrySpeed: number,
  ) {
    this.path = roundCorners(spine).with(0, start);
    const going = spine.slice(REACH);
    this.speeds = speedsAlong(this.path, going, entrySpeed);
    this.times = timesAlong(this.path, going, this.speeds);
  }

  static atRest(centre: Point, tick: number): Flight {
    return new Flight(restOn(centre, tick), centre, 0);
  }

  /** In seconds. */
  get duration(): number {
    return this.times[this.times.length - 1];
  }

  poseAt(time: number): Pose {
    const { path, speeds, spine, times } = this;
    const i = this.indexAt(time);
    const j = Math.min(i + 1, path.length - 1);
    const share = i === j ? 0 : (time - times[i]) / (times[j] - times[i]);
    const mix = (from: number, to: number): number => from + (to - from) * share;
    return {
      x: mix(path[i].x, path[j].x),
      y: mix(path[i].y, path[j].y),
      speed: i === j ? 0 : mix(speeds[i], speeds[j]),
      course: bearing(path[i], path[j]),
      clock: mix(spine[i + REACH].clock, spine[j + REACH].clock),
      riding: spine[i + REACH].riding === true,
    };
  }

  /** The tick up to which the drawn motion can no longer change: the simulation may run this far. */
  committedTick(time: number): number {
    return this.committed(time).at(-1)!.clock;
  }

  /** The corners of the body where it is now, and wherever it must still go before it can turn. */
  footprint(time: number): Point[] {
    return [this.poseAt(time), ...this.committed(time).slice(REACH)].flatMap(({ x, y }) =>
      [-CLEARANCE, CLEARANCE].flatMap((dx) =>
        [-CLEARANCE, CLEARANCE].map((dy) => ({ x: x + dx, y: y + dy })),
      ),
    );
  }

  /** A flight that goes on from this moment, with no jump in place or speed, onto a new route. */
  divert(time: number, rules: GameRules, power: number, route: readonly Waypoint[]): Flight {
    const kept = this.committed(time);
    const spine = kept.concat(sampleSmoothedPath(rules, power, route, kept[kept.length - 1]));
    const end = spine[spine.length - 1];
    const { x, y, speed, clock } = this.poseAt(time);
    spine[REACH] = { ...spine[REACH], clock, canTurn: false };
    return new Flight(spine.concat(restOn(end, end.clock)), { x, y }, speed);
  }

  /** The part of the drawn line that is still to come. */
  pathAfter(time: number): Point[] {
    return [this.poseAt(time), ...this.path.slice(this.indexAt(time) + 1)];
  }

  /** The spine that shapes the present pose, on to the next point where a step ends. */
  private committed(time: number): PathSample[] {
    const first = this.indexAt(time);
    let last = Math.min(first + 2 * REACH + 1, this.spine.length - 1);
    while (!this.spine[last].canTurn) last++;
    return this.spine.slice(first, last + 1);
  }

  /** The last point of the path that has been passed. */
  private indexAt(time: number): number {
    return farthest(0, this.times.length - 1, (i) => this.times[i] <= time);
  }
}
