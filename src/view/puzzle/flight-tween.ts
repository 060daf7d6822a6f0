import type Phaser from 'phaser';
import type { Point } from '../../pathfinding/index.ts';
import type { GameRules } from '../../sim/puzzle/game-rules.ts';
import type { Waypoint } from '../../sim/shared/walk.ts';
import type { Flight, Pose } from '../shared/motion/flight.ts';

const READINGS_PER_SECOND = 12;

/** Plays flights. One tween runs the current flight's time, and that sets the clock for every body. */
export class FlightTween {
  private readonly playback = { time: 0 };
  /** How much of the flight's time passes between two readings. */
  private readingGap = 0;
  private tween: Phaser.Tweens.Tween | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private flight: Flight,
  ) {}

  get moving(): boolean {
    return this.playback.time < this.flight.duration;
  }

  get pose(): Pose {
    return this.flight.poseAt(this.playback.time);
  }

  /**
   * The clock for figures on the page, such as the air left. In flight it advances in steps, because every
   * new figure has the browser lay out the page again, and nobody can read 60 a second.
   */
  get readingClock(): number {
    if (!this.moving) return this.pose.clock;
    const { playback, readingGap } = this;
    return this.flight.poseAt(Math.floor(playback.time / readingGap) * readingGap).clock;
  }

  get committedTick(): number {
    return this.flight.committedTick(this.playback.time);
  }

  get footprint(): Point[] {
    return this.flight.footprint(this.playback.time);
  }

  get pathAhead(): Point[] {
    return this.flight.pathAfter(this.playback.time);
  }

  /** The flight that would replace the current one if the astronaut turned onto `route` now. */
  onto(rules: GameRules, power: number, route: readonly Waypoint[]): Flight {
    return this.flight.divert(this.playback.time, rules, power, route);
  }

  /** `pace` is the playback speed, where 1 is normal. */
  play(flight: Flight, pace: number): void {
    this.flight = flight;
    this.skip();
    if (flight.duration / pace === 0) return;
    this.playback.time = 0;
    this.readingGap = pace / READINGS_PER_SECOND;
    // Linear, because the easing is in the flight's own speeds.
    this.tween = this.scene.tweens.add({
      targets: this.playback,
      time: flight.duration,
      duration: (1000 * flight.duration) / pace,
      onComplete: () => (this.playback.time = flight.duration),
    });
  }

  skip(): void {
    this.tween?.remove();
    this.tween = undefined;
    this.playback.time = this.flight.duration;
  }
}
