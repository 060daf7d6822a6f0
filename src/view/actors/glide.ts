import type Phaser from 'phaser';
import type { Waypoint } from '../../sim/planner.ts';
import type { Point } from '../../pathfinding/index.ts';
import type { Flight, Pose } from '../motion/flight.ts';

/** Plays flights: a tween runs the time of the current one, and a new route takes over smoothly. */
export class Glide {
  private readonly playback = { time: 0 };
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

  get committedTick(): number {
    return this.flight.committedTick(this.playback.time);
  }

  get coveredCells(): number[] {
    return this.flight.coveredCells(this.playback.time);
  }

  get pathAhead(): Point[] {
    return this.flight.pathAfter(this.playback.time);
  }

  /** The flight that `follow` would make now. */
  preview(route: readonly Waypoint[]): Flight {
    return this.flight.divert(this.playback.time, route);
  }

  follow(route: readonly Waypoint[]): void {
    this.flight = this.preview(route);
    this.tween?.remove();
    this.playback.time = 0;
    // Linear, because the easing is in the flight's own speeds.
    const { duration } = this.flight;
    this.tween = this.scene.tweens.add({
      targets: this.playback,
      time: duration,
      duration: 1000 * duration,
      onComplete: () => (this.playback.time = duration),
    });
  }
}
