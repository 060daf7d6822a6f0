import { TICKS_PER_SECOND } from '../../sim/roam/clock.ts';
import { isInDialog } from '../../ui/shortcuts.ts';

/** Of the time that a slow frame has lost, no more than this many seconds is made up. */
const MAX_CATCH_UP_SECONDS = 0.2;
/** A longer gap, as in a hidden tab, was a pause: the world goes on from where it stood. */
const PAUSE_SECONDS = 1;

/** Turns real time into whole ticks. */
export class FixedTimestep {
  /**
   * The seconds of play in the latest frame, and the fraction of a tick carried over to the next.
   */
  seconds = 0;
  share = 0;
  private last: number | undefined;

  /** Gives the ticks due by a frame's time, in ms. Phaser's own delta is smoothed and capped. */
  advance(time: number): number {
    const passed = (time - (this.last ?? time)) / 1000;
    this.last = time;
    const most = passed > PAUSE_SECONDS ? 1 / TICKS_PER_SECOND : MAX_CATCH_UP_SECONDS;
    this.seconds = document.hidden || isInDialog() ? 0 : Math.min(most, Math.max(0, passed));
    const due = this.share + this.seconds * TICKS_PER_SECOND;
    this.share = due % 1;
    return Math.floor(due);
  }
}
