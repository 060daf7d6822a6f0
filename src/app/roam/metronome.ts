import { SECOND } from '../../sim/roam/clock.ts';

/** Time lost beyond this many seconds, as in a hidden tab, is not made up. */
const CATCH_UP = 0.2;

/** Turns real time into whole ticks. */
export class Metronome {
  /** The seconds that the latest frame stood for, and the share of a tick that is left over. */
  seconds = 0;
  share = 0;
  private last: number | undefined;

  /** Gives the ticks due by a frame's time, in ms. Phaser's own delta is smoothed and capped. */
  beat(time: number): number {
    const passed = (time - (this.last ?? time)) / 1000;
    this.last = time;
    this.seconds = document.hidden ? 0 : Math.min(CATCH_UP, Math.max(0, passed));
    const due = this.share + this.seconds * SECOND;
    this.share = due % 1;
    return Math.floor(due);
  }
}
