import type { Moment } from '../../sim/puzzle/moment.ts';

/** What a frame is drawn from. */
export interface ViewFrame extends Moment {
  /** Real seconds since the last frame and since the first, for easing and for idle motion. */
  readonly seconds: number;
  readonly age: number;
  /** Whether the clock has just gone back, as it does on an undo. */
  readonly isRewound: boolean;
}

/** Any part of the station that changes. */
export interface AnimatedView {
  show(frame: ViewFrame): void;
}

/** A view of terrain, which must be destroyed when the Nav console paints over its tile. */
export interface Removable extends AnimatedView {
  destroy(): void;
}
