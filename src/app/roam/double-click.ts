import type { Point } from '../../pathfinding/index.ts';
import { distance } from '../../view/shared/motion/speed-profile.ts';

/** The usual default of desktop systems, in ms. */
const DOUBLE_CLICK_MS = 500;
/** How far apart the two clicks may land, in page pixels. */
const TOLERANCE_PIXELS = { mouse: 6, finger: 16 };

/** Spots the second click of a double-click, which would undo what the first has just done. */
export class DoubleClick {
  private first: { readonly at: Point; readonly time: number } | undefined;

  /** Call on every click, with its place on the page and a time in ms that only goes forward. */
  isSecond(at: Point, time: number, byFinger: boolean): boolean {
    const { first } = this;
    const slop = byFinger ? TOLERANCE_PIXELS.finger : TOLERANCE_PIXELS.mouse;
    if (first && time - first.time < DOUBLE_CLICK_MS && distance(first.at, at) <= slop) return true;
    this.first = { at, time };
    return false;
  }
}
