import type { OverlayPen } from '../paint/overlay-pen.ts';
import type { Listing } from '../search/runner.ts';

/** A tab that is about the bench's query. */
export interface QueryTab {
  /** The route to list step by step. */
  readonly route: Listing | undefined;
  /** Called on every frame while the tab is open. Gives something new when its picture has changed. */
  update(seconds: number): unknown;
  paint(sketch: OverlayPen): void;
}
