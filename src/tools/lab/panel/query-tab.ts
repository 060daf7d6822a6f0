import type { OverlayPen } from '../paint/overlay-pen.ts';
import type { ListedRoute } from '../search/runner.ts';

/** A tab that shows something about the lab's query: Search, Compare or Why. */
export interface QueryTab {
  /** The route to list step by step. */
  readonly route: ListedRoute | undefined;
  /**
   * Called on every frame while the tab is open. Returns a different value whenever the tab must be
   * repainted, or undefined to keep the last drawing.
   */
  update(seconds: number): unknown;
  paint(overlay: OverlayPen): void;
}
