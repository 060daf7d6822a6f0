import type { Point } from '../pathfinding/index.ts';
import { distance } from '../view/shared/motion/speed-profile.ts';
import { byId } from './dom.ts';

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

/**
 * The first click of a double-click may open a menu, change the level or rebuild a list. The second would
 * then press something that the player has not yet seen, so it is dropped. A button that is rebuilt on each
 * press, but is meant to be pressed in quick succession, has the class `repeatable`.
 */
export function dropStraySecondClicks(): void {
  const capture = { capture: true };
  let firstClicked: Element | null = null;
  addEventListener(
    'click',
    (event) => {
      // A dialog is the target of a click on its backdrop, which closes it.
      const clicked = (event.target as Element).closest('button, dialog');
      if (event.detail <= 1) firstClicked = clicked;
      if (!clicked || clicked === firstClicked || clicked.matches('.repeatable')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    capture,
  );

  // The station acts on pointer events, for which a browser does not count clicks.
  const stage = byId('stage');
  const doubleClick = new DoubleClick();
  let wasFirstOnStage = false;
  addEventListener(
    'pointerdown',
    (event) => {
      const { clientX: x, clientY: y, timeStamp, pointerType, target } = event;
      const isOnStage = target === stage;
      if (!doubleClick.isSecond({ x, y }, timeStamp, pointerType === 'touch'))
        wasFirstOnStage = isOnStage;
      else if (isOnStage && !wasFirstOnStage) event.stopImmediatePropagation();
    },
    capture,
  );
}
